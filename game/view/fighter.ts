/** Puts a body where the snapshot says, doing what it says. */
import type { Side, Snapshot } from '../sim/snapshot.ts';
import { headingOf, positionOf, postureOf } from './body/act.ts';
import type { Body } from './body/body.ts';
import { applyPosture, eachBone, type Joints, UP } from './body/skeleton.ts';
import { SPARK_STYLES } from './sparks.ts';

/** A fighter who is struck glows in the sparks' colour. */
const GLOW = { ticks: 7, strength: 0.09 };

/** Returns the joints in metres at fighter scale, on arena axes. */
export function showFighter(body: Body, snapshot: Snapshot, side: Side): Joints {
  const { model, skeleton, materials } = body;
  const posture = postureOf(skeleton.rest, snapshot, side);
  const heading = headingOf(snapshot.fighters[side]);
  applyPosture(skeleton, posture);
  model.position.copy(positionOf(snapshot.fighters[side]));
  model.rotation.y = heading;

  const impact = snapshot.impacts.find(({ victim }) => victim === side);
  const glow =
    impact && impact.kind !== 'block'
      ? Math.max(1 - (snapshot.tick - impact.tick) / GLOW.ticks, 0)
      : 0;
  for (const { emissive } of materials) {
    emissive.copy(SPARK_STYLES[impact?.kind ?? 'hit'].colour).multiplyScalar(glow * GLOW.strength);
  }
  return eachBone((name) => posture.joints[name].applyAxisAngle(UP, heading).add(model.position));
}
