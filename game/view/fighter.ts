/** Puts the bodies where the snapshot says, doing what it says. */
import type { Side, Snapshot } from '../sim/snapshot.ts';
import { headingOf, positionOf, postureOf } from './body/act.ts';
import { holdOn } from './body/grip.ts';
import type { Ring } from './body/ring.ts';
import {
  applyPosture,
  BONE_NAMES,
  type Joints,
  newPosture,
  type Posture,
} from './body/skeleton.ts';

/** Returns each one's joints in metres at fighter scale, on arena axes. They are those of `postures`. */
export function showFighters(
  ring: Ring,
  snapshot: Snapshot,
  postures: readonly [Posture, Posture] = [newPosture(), newPosture()],
): [Joints, Joints] {
  postureOf(ring, snapshot, 0, postures[0]);
  postureOf(ring, snapshot, 1, postures[1]);
  holdOn(ring, postures, snapshot);
  return [stand(ring, snapshot, 0, postures[0]), stand(ring, snapshot, 1, postures[1])];
}

/** One who touches nobody: a runner, or a ghost. */
export function showAlone(ring: Ring, snapshot: Snapshot, side: Side, posture: Posture): Joints {
  return stand(ring, snapshot, side, postureOf(ring, snapshot, side, posture));
}

function stand(ring: Ring, { fighters }: Snapshot, side: Side, posture: Posture): Joints {
  const { model, skeleton } = ring.bodies[side];
  const { joints } = posture;
  applyPosture(skeleton, posture);
  model.position.copy(positionOf(fighters[side]));
  model.rotation.y = headingOf(fighters[side]);
  for (const name of BONE_NAMES) joints[name].applyQuaternion(model.quaternion).add(model.position);
  return joints;
}
