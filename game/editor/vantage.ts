/** Where to stand to look at a thing. Splats are sharp from where they were filmed, and shreds between. */
import { type Box3, type Matrix4, Vector3 } from 'three';
import type { CapturePose } from '#contracts/arena.ts';

/** In lengths of the thing. */
const PORTRAIT_DISTANCE = 1.7;
/** Of the phone's own distance: how near the camera may go along its line of sight. */
const NEAREST_SHARE = 0.6;

/** On the line of sight of the frame that had the thing nearest its middle, at the best distance. */
export function vantageOn(
  bounds: Box3,
  path: readonly Pick<CapturePose, 'position' | 'forward'>[],
  toArena: Matrix4,
): Vector3 {
  const middle = bounds.getCenter(new Vector3());
  const wanted = PORTRAIT_DISTANCE * Math.max(bounds.getSize(new Vector3()).length(), 0.2);
  let best = { way: new Vector3(0, 1, 1), worth: 0 };
  for (const { position, forward } of path) {
    const way = new Vector3(...position).applyMatrix4(toArena).sub(middle);
    const facing = -Math.cos(way.angleTo(new Vector3(...forward).transformDirection(toArena)));
    const nearness = Math.min(way.length() / wanted, wanted / way.length());
    const worth = Math.max(facing, 0) ** 8 * nearness;
    if (worth > best.worth) best = { way, worth };
  }
  return best.way.setLength(Math.max(wanted, NEAREST_SHARE * best.way.length())).add(middle);
}
