/** The shot of an empty arena: it circles the stage, where the fight camera would stand. */
import { MathUtils, Vector3 } from 'three';
import type { ArenaPlay } from '#contracts/arena.ts';
import { UP } from '../body/skeleton.ts';
import type { Orbit } from '../orbit.ts';
import { type Shot, towardsCameraOf, VERTICAL_DEGREES } from './shot.ts';

const RANGE = { farthest: 3.4, closest: 1.2 };
const AIM_HEIGHT = 1.1;
/** Wider than the picture, so that no wall is left standing edge-on beside the camera. */
const HALF_WIDTH = 6;

export function lookAroundShot(orbit: Orbit, play: ArenaPlay, aspect: number): Shot {
  const onFloor = (side: 0 | 1): Vector3 =>
    new Vector3(play.spawns[side].x, 0, play.spawns[side].z).divideScalar(play.fighterScale);
  const right = onFloor(1).sub(onFloor(0)).normalize().applyAxisAngle(UP, orbit.turn);
  const range = MathUtils.lerp(RANGE.farthest, RANGE.closest, orbit.zoom);
  return {
    centre: onFloor(0).lerp(onFloor(1), 0.5),
    right,
    towardsCamera: towardsCameraOf(right),
    halfWidth: HALF_WIDTH,
    distance: range * Math.cos(orbit.tilt),
    eye: AIM_HEIGHT + range * Math.sin(orbit.tilt),
    aim: AIM_HEIGHT,
    hiddenBelow: AIM_HEIGHT,
    cutting: 1,
    degrees: VERTICAL_DEGREES,
    aspect,
  };
}
