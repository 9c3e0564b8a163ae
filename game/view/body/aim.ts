/** Adjusts a pose to where the opponent really is, so that strikes land and guards don't overlap. */
import { MathUtils, Vector3 } from 'three';
import {
  type Animation,
  BODY_SIDES,
  isKick,
  type Limb,
  type Pose,
} from '../../content/animation/pose.ts';
import { KNEE_TO_HIP, type Opponent } from './opponent.ts';
import { samplePose } from './sample.ts';
import { FORWARD, type Joints, SUFFIX } from './skeleton.ts';
import { solvePosture } from './solve.ts';
import { nudge } from './space.ts';

const { clamp, lerp, smoothstep } = MathUtils;

/** All in metres. */
const FIST_LENGTH = 0.12;
const JOINT_RADIUS = 0.05;
const SHOULDER_RADIUS = 0.08;
const SKULL = { rise: 0.05, radius: 0.1 };
/** From the centre of a level body to the surface that a strike meets, and the least for any body. */
const TARGET_DEPTH = { level: 0.17, least: 0.03 };
/** How far to the left a limb may land: on the trunk, and on the opponent's leading leg. */
const TARGET_WIDTH = { trunk: [-0.07, 0.07], leg: [-0.17, -0.09], mostSwerve: 0.2 } as const;
/** The sim keeps two centres this far apart. */
const CLOSEST = 0.7;
const LONGEST_LUNGE = 0.5;
/** The step of a strike that can't reach, and the shortfall over which a lunge fades to it. */
const WHIFF = { lunge: 0.15, fade: 0.4 };
/** Too close, a fighter first leans back by `retreat`, and only then bends the limb. */
const CRAMPED = { retreat: 0.42, bend: 0.38 };
/** Heights between which a strike comes to follow the opponent's stature. */
const CHEST_TO_CHIN = [1.05, 1.4] as const;
/** Limits on aiming up and down at a juggled body. */
const LIMB_CORRECTION = 0.35;
const LOWEST_TARGET = 0.3;
const LOWEST_HIPS = 0.58;
/** Guards start to touch at `from` metres between centres; bodies touch at `to`. */
const CROWDING = { from: 1.05, to: 0.65, retreat: 0.1, tuck: 0.1, legroom: 0.42 };
/** Centimetres from hip to ankle, along the floor, when a knee is drawn right up. */
const FOLDED_LEG = 48;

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

/** What a strike must change so that its first active frame meets the opponent. In metres. */
export interface Aim {
  readonly limb: Limb;
  /** Forwards, of the whole body. */
  readonly lunge: number;
  /** Downwards, of the hips. */
  readonly stoop: number;
  /** Of the hand or foot alone. */
  readonly reach: Vector3;
}

const crowdingAt = (distance: number): number =>
  1 - smoothstep(distance, CROWDING.to, CROWDING.from);

/** Where a strike lands, and how high its hips then are, before any aiming. */
interface Contact {
  readonly tip: Vector3;
  readonly hipHeight: number;
}

const contacts = new WeakMap<Joints, Map<Animation, Contact>>();

function contactOf(rest: Joints, animation: Animation, limb: Limb): Contact {
  const known = contacts.get(rest) ?? new Map<Animation, Contact>();
  let contact = known.get(animation);
  if (!contact) {
    const ahead = FORWARD.clone().add(rest.neck_01);
    const { joints } = solvePosture(rest, samplePose(animation, 1), ahead);
    contact = { tip: strikingPoint(joints, limb), hipHeight: joints.pelvis.y };
    contacts.set(rest, known.set(animation, contact));
  }
  return contact;
}

/** `advance` is how far the sim has yet to carry the fighter. Null for a pose that is no strike. */
export function aimAt(
  rest: Joints,
  animation: Animation,
  opponent: Opponent,
  advance: number,
): Aim | null {
  const { limb } = animation;
  if (!limb) return null;
  const { tip, hipHeight } = contactOf(rest, animation, limb);
  const ahead = Math.max(opponent.centre.z, 0);
  const distance = Math.max(ahead - advance, Math.min(ahead, CLOSEST));
  const onTrunk = smoothstep(tip.y, ...KNEE_TO_HIP);
  const front = opponent.frontAt(tip.y) - onTrunk * CROWDING.retreat * crowdingAt(distance);
  const depth = lerp(Math.max(front, TARGET_DEPTH.least), TARGET_DEPTH.level, opponent.afloat);
  const gap = distance - depth - tip.z;
  const hopeless = smoothstep(gap, LONGEST_LUNGE, LONGEST_LUNGE + WHIFF.fade);
  const lunge = lerp(clamp(gap, -CRAMPED.retreat, LONGEST_LUNGE), WHIFF.lunge, hopeless);

  // The limb goes part of the way to another height, and a punch stoops for more.
  const toChin = opponent.taller * smoothstep(tip.y, ...CHEST_TO_CHIN);
  const rise = lerp(toChin, Math.max(opponent.height, LOWEST_TARGET) - tip.y, opponent.afloat);
  const isRigid = limb.part !== 'fist' && limb.part !== 'foot';
  const limbRise = isRigid ? 0 : clamp(rise, -LIMB_CORRECTION, LIMB_CORRECTION);
  const stoop = isKick(limb) ? 0 : clamp(limbRise - rise, 0, Math.max(hipHeight - LOWEST_HIPS, 0));
  const bend = isRigid ? 0 : clamp(gap + CRAMPED.retreat, -CRAMPED.bend, 0);
  const { leg, trunk, mostSwerve } = TARGET_WIDTH;
  const wide = lerp(clamp(tip.x, ...leg), clamp(tip.x, ...trunk), onTrunk) - tip.x;
  const swerve = isRigid ? 0 : clamp(wide, -mostSwerve, mostSwerve);
  return { limb, lunge, stoop, reach: new Vector3(swerve, limbRise, bend) };
}

/** Moves all but the feet, which follow the lunge in steps. */
export function followAim(pose: Pose, aim: Aim, at: number, size: number): void {
  const { limb, lunge, stoop, reach } = aim;
  nudge(pose, pose.hips, new Vector3(0, -stoop, lunge).multiplyScalar(commitment(at)), size);
  const extended = smoothstep(at, 0.6, 1) - smoothstep(at, 2.15, 2.5);
  const end = pose[`${limb.side}${limb.part === 'foot' ? 'Foot' : 'Hand'}`];
  nudge(pose, end, reach.clone().multiplyScalar(extended), size);
}

/** The sim lets bodies come closer than two guards fit: there, lean away and tuck the hands in. */
export function makeRoom(pose: Pose, opponent: Opponent, share: number, size: number): void {
  const distance = Math.hypot(opponent.centre.x, opponent.centre.z);
  const crowded = share * crowdingAt(distance);
  nudge(pose, pose.hips, new Vector3(0, 0, -CROWDING.retreat * crowded), size);
  for (const side of BODY_SIDES) {
    // The legs of a body that has fallen back would reach through the opponent.
    const foot = pose[`${side}Foot`];
    const farthest = Math.max(100 * (distance - CROWDING.legroom), pose.hips[0] + FOLDED_LEG);
    foot[0] -= share * Math.max(foot[0] - farthest, 0);
    const hand = pose[`${side}Hand`];
    hand[0] -= 100 * CROWDING.tuck * crowded * smoothstep(hand[0], 18, 34);
  }
}
