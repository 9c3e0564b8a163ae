/** Puts the bodies where the snapshot says, doing what it says. */
import type { Side, Snapshot } from '../sim/snapshot.ts';
import { headingOf, positionOf, postureOf } from './body/act.ts';
import { holdOn } from './body/grip.ts';
import type { Ring } from './body/ring.ts';
import { applyPosture, eachBone, type Joints, UP } from './body/skeleton.ts';

/** Returns each one's joints in metres at fighter scale, on arena axes. */
export function showFighters(ring: Ring, snapshot: Snapshot): [Joints, Joints] {
  const postures = [postureOf(ring, snapshot, 0), postureOf(ring, snapshot, 1)] as const;
  holdOn(ring, postures, snapshot);
  const show = (side: Side): Joints => {
    const { model, skeleton } = ring.bodies[side];
    const { joints } = postures[side];
    const heading = headingOf(snapshot.fighters[side]);
    applyPosture(skeleton, postures[side]);
    model.position.copy(positionOf(snapshot.fighters[side]));
    model.rotation.y = heading;
    return eachBone((name) => joints[name].applyAxisAngle(UP, heading).add(model.position));
  };
  return [show(0), show(1)];
}
