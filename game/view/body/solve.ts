/** Fits a pose's targets to one body: spine, head, and two-bone IK for the limbs. */
import { Euler, MathUtils, Quaternion, Vector3 } from 'three';
import {
  BODY_SIDES,
  type BodySide,
  isKick,
  type Limb,
  type Pose,
  REFERENCE_BODY,
} from '../../content/animation/pose.ts';
import {
  BONE_NAMES,
  BONE_PARENTS,
  type BoneName,
  FORWARD,
  type Joints,
  LEFT,
  newPosture,
  type Posture,
  UP,
} from './skeleton.ts';
import { attitude, place } from './space.ts';
import { boneFrame, solveTwoBone } from './two-bone.ts';

const { degToRad, smoothstep } = MathUtils;

const DOWN = UP.clone().negate();
const BACK = FORWARD.clone().negate();
/** How much of the way from the pelvis's attitude to the chest's each vertebra has turned. */
const SPINE = [
  ['spine_01', 0.35],
  ['spine_02', 0.7],
  ['spine_03', 1],
] as const;
const NECK_RANGE = degToRad(80);
/** How far the shoulder follows an outstretched hand, as a share of the collarbone's length. */
const SHRUG = 0.35;
/** The lowest that a wrist goes, in metres, with the arm flat on the floor and propped on its fist. */
const WRIST_CLEARANCE = { flat: 0.075, propped: 0.15 };
/** The lowest that the upper back and the shoulders go, in metres on the reference body. */
const TRUNK_CLEARANCE = 0.085;
/** A planted leg is never straighter than this share of its length. */
const STRAIGHTEST_STANCE = 0.995;
/** Metres that the hips may sink to keep a foot planted. */
const DEEPEST_SINK = 0.12;

type Chain = readonly [BoneName, BoneName, BoneName];

const ARMS = {
  left: ['upperarm_l', 'lowerarm_l', 'hand_l'],
  right: ['upperarm_r', 'lowerarm_r', 'hand_r'],
} as const;
const LEGS = {
  left: ['thigh_l', 'calf_l', 'foot_l'],
  right: ['thigh_r', 'calf_r', 'foot_r'],
} as const;
/** Spelt out, since a name that is put together for each frame has to be looked up slowly. */
const PARTS = {
  left: {
    clavicle: 'clavicle_l',
    ball: 'ball_l',
    hand: 'leftHand',
    arm: 'leftArm',
    foot: 'leftFoot',
    leg: 'leftLeg',
  },
  right: {
    clavicle: 'clavicle_r',
    ball: 'ball_r',
    hand: 'rightHand',
    arm: 'rightArm',
    foot: 'rightFoot',
    leg: 'rightLeg',
  },
} as const;

const [hingeAtRest, frameAtRest] = [new Vector3(), new Quaternion()];

const about = (axis: Vector3, degrees: number): Quaternion =>
  new Quaternion().setFromAxisAngle(axis, degToRad(degrees));

const lengthOf = (rest: Joints, [root, middle, end]: Chain): number =>
  rest[root].distanceTo(rest[middle]) + rest[middle].distanceTo(rest[end]);

export const legSize = (rest: Joints): number => lengthOf(rest, LEGS.left) / REFERENCE_BODY.leg;

export const armSize = (rest: Joints): number => lengthOf(rest, ARMS.left) / REFERENCE_BODY.arm;

/** Puts a joint where its parent bone carries it. */
function carry(rest: Joints, { joints, turns }: Posture, name: BoneName): Vector3 {
  const parent = BONE_PARENTS[name];
  if (!parent) return joints[name];
  return joints[name]
    .subVectors(rest[name], rest[parent])
    .applyQuaternion(turns[parent])
    .add(joints[parent]);
}

function reach(
  rest: Joints,
  { joints, turns }: Posture,
  [root, middle, end]: Chain,
  target: Vector3,
  bend: Vector3,
  bendAtRest: Vector3,
): void {
  const [upper, lower] = [rest[root].distanceTo(rest[middle]), rest[middle].distanceTo(rest[end])];
  const limb = solveTwoBone(joints[root], target, bend, upper, lower);
  joints[middle].copy(limb.middle);
  joints[end].copy(limb.end);
  hingeAtRest.subVectors(rest[middle], rest[root]).cross(bendAtRest);
  boneFrame(joints[root], joints[middle], limb.hinge, turns[root]).multiply(
    boneFrame(rest[root], rest[middle], hingeAtRest, frameAtRest).invert(),
  );
  boneFrame(joints[middle], joints[end], limb.hinge, turns[middle]).multiply(
    boneFrame(rest[middle], rest[end], hingeAtRest, frameAtRest).invert(),
  );
}

/** Metres that the hips must sink for a planted foot to reach as far out as it stands. */
function sinkFor(rest: Joints, posture: Posture, pose: Pose, side: BodySide): number {
  const leg = LEGS[side];
  const foot = place(pose[PARTS[side].foot], legSize(rest));
  const planted = 1 - smoothstep(foot.y, 0, 0.1);
  const instep = rest[leg[2]].distanceTo(rest[PARTS[side].ball]);
  foot.y +=
    rest[leg[2]].y + 0.6 * instep * Math.sin(degToRad(Math.max(pose[PARTS[side].leg][1], 0)));
  const { x, y, z } = carry(rest, posture, leg[0]).clone().sub(foot);
  const length = STRAIGHTEST_STANCE * lengthOf(rest, leg);
  const highest = Math.sqrt(Math.max(length ** 2 - x * x - z * z, 0));
  const isStanding = smoothstep(y, 0.3, 0.5);
  return planted * isStanding * MathUtils.clamp(Math.min(y, length) - highest, 0, DEEPEST_SINK);
}

function solveSpine(rest: Joints, posture: Posture, pose: Pose): void {
  const { joints, turns } = posture;
  joints.pelvis.copy(place(pose.hips, legSize(rest)));
  turns.pelvis.copy(attitude(pose.pelvis));
  joints.pelvis.y -= Math.max(...BODY_SIDES.map((side) => sinkFor(rest, posture, pose, side)));
  const chest = attitude(pose.chest);
  for (const [name, share] of SPINE) {
    carry(rest, posture, name);
    turns[name].slerpQuaternions(turns.pelvis, chest, share);
  }
  carry(rest, posture, 'neck_01');
}

/** Lifts a trunk whose back or shoulder would be in the floor, as a broad one's can. */
function restOnFloor(rest: Joints, { joints, turns }: Posture): void {
  const shoulders = (['upperarm_l', 'upperarm_r'] as const).map(
    (name) => rest[name].clone().sub(rest.spine_03).applyQuaternion(turns.spine_03).y,
  );
  const lowest = joints.spine_03.y + Math.min(0, ...shoulders);
  const lift = Math.max(TRUNK_CLEARANCE * legSize(rest) - lowest, 0);
  if (lift > 0) for (const name of BONE_NAMES) joints[name].y += lift;
}

function solveHead(rest: Joints, posture: Posture, pose: Pose, watched: Vector3): void {
  const { joints, turns } = posture;
  const { x, y, z } = watched.clone().sub(joints.neck_01);
  const pitch = -Math.atan2(y, Math.max(Math.hypot(x, z), 1));
  const gaze = new Quaternion().setFromEuler(new Euler(pitch, Math.atan2(x, z), 0, 'YXZ'));
  // Where the opponent is straight behind, the head would flip from one shoulder to the other.
  const inSight = 1 - smoothstep(turns.spine_03.angleTo(gaze), degToRad(110), degToRad(170));
  const turned = turns.spine_03.clone().rotateTowards(gaze, NECK_RANGE);
  turns.head
    .slerpQuaternions(turns.spine_03, turned, pose.watch[0] * inSight)
    .multiply(attitude(pose.head));
  turns.neck_01.slerpQuaternions(turns.spine_03, turns.head, 0.45);
  carry(rest, posture, 'head');
}

function solveArm(rest: Joints, posture: Posture, pose: Pose, side: BodySide): void {
  const { joints, turns } = posture;
  const clavicle = PARTS[side].clavicle;
  const arm = ARMS[side];
  const [shoulder, elbow, wrist] = arm;
  const outwards = side === 'left' ? 1 : -1;
  const [flare, roll] = pose[PARTS[side].arm];
  const length = lengthOf(rest, arm);
  const target = place(pose[PARTS[side].hand], length / REFERENCE_BODY.arm).add(joints.neck_01);
  const propped = smoothstep(joints.neck_01.y, 0.2, 0.55);
  target.y = Math.max(
    target.y,
    MathUtils.lerp(WRIST_CLEARANCE.flat, WRIST_CLEARANCE.propped, propped),
  );

  const chest = turns.spine_03;
  const fromShoulder = (): Vector3 =>
    target
      .clone()
      .sub(carry(rest, posture, shoulder))
      .applyQuaternion(chest.clone().invert());
  carry(rest, posture, clavicle);
  turns[clavicle].copy(chest);
  const pull = fromShoulder().divideScalar(length).clampLength(0, 1);
  pull.set(0, Math.max(pull.y, 0), pull.z).multiplyScalar(SHRUG);
  const collar = rest[shoulder].clone().sub(rest[clavicle]).normalize();
  turns[clavicle].multiply(
    new Quaternion().setFromUnitVectors(collar, pull.add(collar).normalize()),
  );

  // The elbow hangs below an arm that points forwards, and swings round with the arm from there.
  const bend = DOWN.clone()
    .applyQuaternion(about(FORWARD, flare * outwards))
    .applyQuaternion(new Quaternion().setFromUnitVectors(FORWARD, fromShoulder().normalize()))
    .applyQuaternion(chest);
  reach(rest, posture, arm, target, bend, BACK);

  const forearm = rest[wrist].clone().sub(rest[elbow]).normalize();
  const halfRoll = about(forearm, (roll * outwards) / 2);
  turns[wrist].copy(turns[elbow].multiply(halfRoll)).multiply(halfRoll);
}

function solveLeg(rest: Joints, posture: Posture, pose: Pose, side: BodySide): void {
  const { turns } = posture;
  const leg = LEGS[side];
  const [thigh, knee, ankle] = leg;
  const ball = PARTS[side].ball;
  const [turn, point] = pose[PARTS[side].leg];
  const hip = carry(rest, posture, thigh);
  const target = place(pose[PARTS[side].foot], legSize(rest));
  const lift = target.y;
  target.y += rest[ankle].y;

  const direction = target.clone().sub(hip).normalize();
  const planted = (1 - smoothstep(lift, 0.04, 0.24)) * smoothstep(-direction.y, 0.3, 0.5);
  const flat = about(UP, turn);
  const tipped = flat.clone().multiply(about(LEFT, point));
  // A raised heel pivots on the ball of the foot.
  const instep = rest[ankle].clone().sub(rest[ball]);
  const heel = instep.clone().applyQuaternion(tipped).sub(instep.applyQuaternion(flat));
  if (point > 0) target.addScaledVector(heel, planted);

  // A planted foot that is out of reach is drawn in along the floor, rather than lifted off it.
  const drop = hip.y - target.y;
  const stride = new Vector3(target.x - hip.x, 0, target.z - hip.z);
  const longest = Math.sqrt(
    Math.max((STRAIGHTEST_STANCE * lengthOf(rest, leg)) ** 2 - drop ** 2, 0.01),
  );
  target.addScaledVector(stride.clone().clampLength(0, longest).sub(stride), planted);

  // The knee points ahead of a leg that hangs down, and "down" tips over with a body that does.
  const tipOver = attitude([0, pose.pelvis[1], pose.pelvis[2]]);
  const level = new Quaternion();
  level.slerp(tipOver, smoothstep(tipOver.angleTo(level), degToRad(50), degToRad(85)));
  const hanging = DOWN.clone().applyQuaternion(level);
  const bend = FORWARD.clone()
    .applyQuaternion(flat)
    .applyQuaternion(level)
    .applyQuaternion(new Quaternion().setFromUnitVectors(hanging, direction));
  reach(rest, posture, leg, target, bend, FORWARD);

  turns[ankle].copy(turns[knee]).multiply(about(LEFT, point)).slerp(tipped, planted);
  turns[ball].slerpQuaternions(turns[ankle], flat, point > 0 ? planted : 0);
  carry(rest, posture, ball);
}

/** `watched` is the base of the opponent's neck, in body space. All of `posture` is overwritten. */
export function solvePosture(
  rest: Joints,
  pose: Pose,
  watched: Vector3,
  posture = newPosture(),
): Posture {
  const spin = about(UP, pose.spin[0]);
  solveSpine(rest, posture, pose);
  restOnFloor(rest, posture);
  solveHead(rest, posture, pose, watched.clone().applyQuaternion(spin.clone().invert()));
  for (const side of BODY_SIDES) {
    solveArm(rest, posture, pose, side);
    solveLeg(rest, posture, pose, side);
  }
  if (pose.spin[0] === 0) return posture;
  for (const name of BONE_NAMES) {
    posture.joints[name].applyQuaternion(spin);
    posture.turns[name].premultiply(spin);
  }
  return posture;
}

/** Solves only the trunk and one limb, before the pose's spin. Returns the joints of `posture`. */
export function solveLimb(rest: Joints, pose: Pose, limb: Limb, posture: Posture): Joints {
  solveSpine(rest, posture, pose);
  carry(rest, posture, 'head');
  (isKick(limb) ? solveLeg : solveArm)(rest, posture, pose, limb.side);
  return posture.joints;
}
