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
  const show = (side: Side): Joints => {
    const { model, skeleton } = ring.bodies[side];
    const { joints } = postures[side];
    const heading = headingOf(snapshot.fighters[side]);
    applyPosture(skeleton, postures[side]);
    model.position.copy(positionOf(snapshot.fighters[side]));
    model.rotation.y = heading;
    for (const name of BONE_NAMES)
      joints[name].applyQuaternion(model.quaternion).add(model.position);
    return joints;
  };
  return [show(0), show(1)];
}
