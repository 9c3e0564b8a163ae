/** Adjusts a pose to where the opponent really is, so that strikes land and guards don't overlap. */
import { MathUtils, type Vector3 } from 'three';
import { type Animation, BODY_SIDES, type Limb, type Pose } from '../../content/animation/pose.ts';
import { samplePose } from './sample.ts';
import { FORWARD, type Joints, SUFFIX } from './skeleton.ts';
import { legSize, solvePosture } from './solve.ts';

const { clamp, degToRad, smoothstep } = MathUtils;

/** All in metres. */
const FIST_LENGTH = 0.12;
const JOINT_RADIUS = 0.05;
const SHOULDER_RADIUS = 0.08;
const SKULL = { rise: 0.05, radius: 0.1 };
/** From the opponent's centre to the surface that a strike meets. */
export const TARGET_DEPTH = 0.17;
const LONGEST_LUNGE = 0.5;
/** The step of a strike that can't reach, and the shortfall over which a lunge fades to it. */
const WHIFF = { lunge: 0.15, fade: 0.4 };
/** Too close, a fighter first leans back by `retreat`, and only then bends the limb. */
const CRAMPED = { retreat: 0.36, bend: 0.32 };
/** Limits on aiming up and down at a juggled body. */
const LIMB_CORRECTION = 0.35;
const LOWEST_TARGET = 0.3;
const LOWEST_HIPS = 0.58;
/** Guards start to touch at `from` metres between centres; bodies touch at `to`. */
const CROWDING = { from: 1.05, to: 0.65, retreat: 0.1, tuck: 0.1, legroom: 0.35 };
/** Centimetres from hip to ankle, along the floor, when a knee is drawn right up. */
const FOLDED_LEG = 48;

/** Where the opponent is, in this fighter's body space. */
export interface Opponent {
  readonly centre: Vector3;
  readonly neck: Vector3;
  readonly hipHeight: number;
  /** From 0 to 1: how far the opponent lies level in the air, where strikes aim at the hips. */
  readonly afloat: number;
}

/** The point that lands. */
export function strikingPoint(joints: Joints, { side, part }: Limb): Vector3 {
  const beyond = (from: Vector3, to: Vector3, length: number): Vector3 =>
    to.clone().sub(from).setLength(length).add(to);
  const s = SUFFIX[side];
  switch (part) {
    case 'fist':
      return beyond(joints[`lowerarm_${s}`], joints[`hand_${s}`], FIST_LENGTH);
    case 'elbow':
      return beyond(joints[`upperarm_${s}`], joints[`lowerarm_${s}`], JOINT_RADIUS);
    case 'shoulder':
      return joints[`upperarm_${s}`].clone().addScaledVector(FORWARD, SHOULDER_RADIUS);
    case 'head':
      return beyond(joints.neck_01, joints.head, SKULL.rise).addScaledVector(FORWARD, SKULL.radius);
    case 'knee':
      return beyond(joints[`thigh_${s}`], joints[`calf_${s}`], JOINT_RADIUS);
    case 'foot':
      return joints[`ball_${s}`].clone();
  }
}

/** How far into a strike the body is: 0 at either end, and 1 through its active frames. */
export const commitment = (at: number): number =>
  smoothstep(at, 0.1, 1) - smoothstep(at, 2.15, 2.95);

/** Moves a target along the fighter's facing, however far the pose has spun. */
function advance(pose: Pose, target: Pose['hips'], centimetres: number): void {
  const spin = degToRad(pose.spin[0]);
  target[0] += centimetres * Math.cos(spin);
  target[2] -= centimetres * Math.sin(spin);
}

/** Lunges or holds back so that the strike's first active frame meets the opponent. */
export function aimStrike(
  rest: Joints,
  animation: Animation,
  at: number,
  pose: Pose,
  opponent: Opponent,
): void {
  const { limb } = animation;
  if (!limb) return;
  const contact = solvePosture(rest, samplePose(animation, 1), opponent.neck);
  const tip = strikingPoint(contact.joints, limb);
  const gap = Math.max(opponent.centre.z, 0) - TARGET_DEPTH - tip.z;
  const hopeless = smoothstep(gap, LONGEST_LUNGE, LONGEST_LUNGE + WHIFF.fade);
  const lunge = MathUtils.lerp(clamp(gap, -CRAMPED.retreat, LONGEST_LUNGE), WHIFF.lunge, hopeless);

  const toPoseUnits = 100 / legSize(rest);
  const committed = commitment(at);
  const step = lunge * committed * toPoseUnits;
  const isKick = limb.part === 'foot' || limb.part === 'knee';
  advance(pose, pose.hips, step);
  advance(pose, pose.leftFoot, step);
  advance(pose, pose.rightFoot, isKick || step < 0 ? step : 0.6 * step);
  // The foot that carries the lunge skips rather than slides.
  const carrier = isKick && limb.side === 'left' ? pose.rightFoot : pose.leftFoot;
  carrier[1] += Math.abs(step) * (1 - committed) * 0.6;

  // A body in the air is met at its hips: the limb goes part of the way, and a punch stoops for more.
  const rise = (Math.max(opponent.hipHeight, LOWEST_TARGET) - tip.y) * opponent.afloat;
  const isJoint = limb.part !== 'fist' && limb.part !== 'foot';
  const limbRise = isJoint ? 0 : clamp(rise, -LIMB_CORRECTION, LIMB_CORRECTION);
  if (!isKick) {
    const stoop = clamp(limbRise - rise, 0, contact.joints.pelvis.y - LOWEST_HIPS);
    pose.hips[1] -= stoop * committed * toPoseUnits;
  }
  if (isJoint) return;

  const target = pose[`${limb.side}${isKick ? 'Foot' : 'Hand'}`];
  const extended = (smoothstep(at, 0.6, 1) - smoothstep(at, 2.15, 2.5)) * toPoseUnits;
  advance(pose, target, clamp(gap + CRAMPED.retreat, -CRAMPED.bend, 0) * extended);
  target[1] += limbRise * extended;
}

/** The sim lets bodies come closer than two guards fit: there, lean away and tuck the hands in. */
export function makeRoom(pose: Pose, opponent: Opponent, share: number): void {
  const distance = Math.hypot(opponent.centre.x, opponent.centre.z);
  const crowded = 100 * share * (1 - smoothstep(distance, CROWDING.to, CROWDING.from));
  advance(pose, pose.hips, -CROWDING.retreat * crowded);
  for (const side of BODY_SIDES) {
    const foot = pose[`${side}Foot`];
    advance(pose, foot, -CROWDING.retreat * crowded);
    // The legs of a body that has fallen back would reach through the opponent.
    const farthest = Math.max(100 * (distance - CROWDING.legroom), pose.hips[0] + FOLDED_LEG);
    foot[0] -= share * Math.max(foot[0] - farthest, 0);
    const hand = pose[`${side}Hand`];
    hand[0] -= CROWDING.tuck * crowded * smoothstep(hand[0], 18, 34);
  }
}
