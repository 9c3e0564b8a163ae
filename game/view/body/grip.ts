/** Fits two solved bodies to each other in a throw, whatever their sizes. */
import { MathUtils, Quaternion, Vector3 } from 'three';
import { GRIPPING_LIMBS, type Grip, type Span } from '../../content/animation/grips.ts';
import type { Animation } from '../../content/animation/pose.ts';
import { PHASE_UNIT, type PoseId } from '../../sim/poses.ts';
import type { FighterSnapshot, Snapshot } from '../../sim/snapshot.ts';

import type { Body } from './body.ts';
import { handleOf } from './holds.ts';
import type { Ring } from './ring.ts';
import { type Posture, UP } from './skeleton.ts';
import { legSize } from './solve.ts';
import { headingOf, positionOf } from './space.ts';
import { boneFrame, solveTwoBone } from './two-bone.ts';

const { smoothstep } = MathUtils;

const BONES = {
  leftHand: ['upperarm_l', 'lowerarm_l', 'hand_l'],
  rightHand: ['upperarm_r', 'lowerarm_r', 'hand_r'],
  leftFoot: ['thigh_l', 'calf_l', 'foot_l', 'ball_l'],
  rightFoot: ['thigh_r', 'calf_r', 'foot_r', 'ball_r'],
} as const;

/** Metres from the wrist to the middle of the hand. */
const PALM = 0.075;
/** Metres from the middle of a hand, or the ball of a foot, to the surface that it presses. */
const FLESH = 0.03;

/** Whether a pose is one of a pair in which the fighters have hold of each other. */
export const isClinch = (pose: PoseId): boolean => /^(grabbing|grabbed|thrown?\..+)$/.test(pose);

interface Wrestler {
  readonly body: Body;
  readonly posture: Posture;
  readonly fighter: FighterSnapshot;
}

/** A grip, and how firmly it holds: from 0 to 1. */
type Pull = Grip & { readonly strength: number };

const strengthOf = ({ from, to, ease }: Span, at: number): number =>
  smoothstep(at, from - ease, from) * (1 - smoothstep(at, to, to + ease));

/** Takes a point from one fighter's body space to the other's. */
const across = (point: Vector3, from: Wrestler, to: Wrestler): Vector3 =>
  point
    .applyAxisAngle(UP, headingOf(from.fighter))
    .add(positionOf(from.fighter))
    .sub(positionOf(to.fighter))
    .applyAxisAngle(UP, -headingOf(to.fighter));

/** Keys scale with a body's own size, but a lifted body must be where the lifter's size puts it. */
function carry(victim: Wrestler, lifter: Wrestler): void {
  const { carried } = victim.body.animations[victim.fighter.pose];
  if (!carried) return;
  const { joints } = victim.posture;
  const asWritten = joints.pelvis.clone().divideScalar(legSize(victim.body.skeleton.rest));
  const fitted = across(asWritten, victim, lifter).multiplyScalar(
    legSize(lifter.body.skeleton.rest),
  );
  const shift = across(fitted, lifter, victim)
    .sub(joints.pelvis)
    .multiplyScalar(strengthOf(carried, victim.fighter.phase / PHASE_UNIT));
  for (const joint of Object.values(joints)) joint.add(shift);
}

/** The grips of the pose, and those of the pose before while it is blended out. */
function pullsOf({ body: { animations }, fighter }: Wrestler): Pull[] {
  const { pose, phase, poseTicks, previous } = fighter;
  const share = smoothstep((poseTicks + 1) / animations[pose].blendTicks, 0, 1);
  const pulls = ({ grips }: Animation, at: number, weight: number): Pull[] =>
    grips.map((grip) => ({ ...grip, strength: weight * strengthOf(grip, at / PHASE_UNIT) }));
  // A grab's own grips count only once it has caught somebody.
  const hasCaught = (id: PoseId): boolean => isClinch(pose) || isClinch(id);
  return [
    ...pulls(animations[pose], phase, hasCaught(pose) ? share : 0),
    ...pulls(animations[previous.pose], previous.phase, hasCaught(previous.pose) ? 1 - share : 0),
  ].filter(({ strength }) => strength > 0);
}

/** The point that presses: the middle of a hand, or the ball of a foot. */
export function pressingPoint(joints: Posture['joints'], limb: Grip['limb']): Vector3 {
  const [, middle, end, ball] = BONES[limb];
  if (ball) return joints[ball].clone();
  return joints[end].clone().sub(joints[middle]).setLength(PALM).add(joints[end]);
}

/** Bends a limb anew, with its joint on the same side, so that it presses `shift` further on. */
function rebend({ joints, turns }: Posture, limb: Grip['limb'], shift: Vector3): void {
  const [root, middle, end, ball] = BONES[limb];
  // A hand follows its forearm, while a foot keeps its attitude.
  const tip = ball ? joints[end].clone() : pressingPoint(joints, limb);
  const target = tip.clone().add(shift);
  const [line, newLine] = [tip, target].map((it) => it.clone().sub(joints[root]).normalize());
  if (!line || !newLine) return;
  const bend = joints[middle].clone().sub(joints[root]).projectOnPlane(line).normalize();
  const hinge = line.clone().cross(bend);
  bend.applyQuaternion(new Quaternion().setFromUnitVectors(line, newLine));
  const [upper, lower] = [joints[root].distanceTo(joints[middle]), joints[middle].distanceTo(tip)];
  const bent = solveTwoBone(joints[root], target, bend, upper, lower);

  const upperTurn = boneFrame(bent.root, bent.middle, bent.hinge).multiply(
    boneFrame(joints[root], joints[middle], hinge).invert(),
  );
  const lowerTurn = boneFrame(bent.middle, bent.end, bent.hinge).multiply(
    boneFrame(joints[middle], tip, hinge).invert(),
  );
  turns[root].premultiply(upperTurn);
  turns[middle].premultiply(lowerTurn);
  if (ball) joints[ball].add(bent.end).sub(tip);
  else turns[end].premultiply(lowerTurn);
  joints[end].sub(joints[middle]).applyQuaternion(lowerTurn).add(bent.middle);
  joints[middle].copy(bent.middle);
}

function takeHold(holder: Wrestler, held: Wrestler, limb: Grip['limb'], pulls: Pull[]): void {
  const keyed = pressingPoint(holder.posture.joints, limb);
  const total = pulls.reduce((sum, { strength }) => sum + strength, 0);
  const shift = new Vector3();
  for (const { on, strength } of pulls) {
    const { bone, point, outwards } = handleOf(held.body, on);
    const { joints, turns } = held.posture;
    const target = point.clone().addScaledVector(outwards, FLESH).applyQuaternion(turns[bone]);
    across(target.add(joints[bone]), held, holder);
    shift.addScaledVector(target.sub(keyed), strength / Math.max(total, 1));
  }
  rebend(holder.posture, limb, shift);
}

/** Changes both postures. Outside a throw it does nothing. */
export function holdOn(
  { bodies }: Ring,
  postures: readonly [Posture, Posture],
  { fighters }: Snapshot,
): void {
  const first = { body: bodies[0], posture: postures[0], fighter: fighters[0] };
  const second = { body: bodies[1], posture: postures[1], fighter: fighters[1] };
  carry(first, second);
  carry(second, first);

  const holding = (holder: Wrestler, held: Wrestler) => {
    const pulls = pullsOf(holder);
    return GRIPPING_LIMBS.flatMap((limb) => {
      const own = pulls.filter((pull) => pull.limb === limb);
      const isOnArm = own.some(({ on }) => handleOf(held.body, on).bone.includes('arm_'));
      return own.length > 0 ? [{ holder, held, limb, own, isOnArm }] : [];
    });
  };
  // An arm is held only once it has taken its own hold.
  const limbs = [...holding(first, second), ...holding(second, first)].sort(
    (one, other) => Number(one.isOnArm) - Number(other.isOnArm),
  );
  for (const { holder, held, limb, own } of limbs) takeHold(holder, held, limb, own);
}
