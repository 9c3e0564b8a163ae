/** Keeps a body out of walls and furniture: it sits up against them, shifts, and draws its limbs in. */
import { Line3, MathUtils, Plane, Quaternion, Vector3 } from 'three';
import { BODY_SIDES, type Pose } from '../../content/animation/pose.ts';
import type { FighterSnapshot } from '../../sim/snapshot.ts';
import type { Wall } from './ring.ts';
import { type Joints, newPosture, type Posture, SUFFIX, UP } from './skeleton.ts';
import { armSize, legSize, solvePosture } from './solve.ts';
import { attitude, headingOf, locate, nudge, positionOf, shortWay, type Triple } from './space.ts';

const { clamp, degToRad, smoothstep } = MathUtils;

/** All in metres. No pose reaches a wall that is farther from the centre than this. */
const FARTHEST = 1.3;
const RADII = {
  trunk: 0.14,
  skull: 0.12,
  shoulder: 0.1,
  hand: 0.13,
  elbow: 0.05,
  ankle: 0.08,
  toes: 0.07,
};
/** From the hips, and from the head's joint, to the middle of the skull. */
const SKULL = { fromHips: 0.72, fromHead: 0.06 };
/** A level body first slides out by `slide`. It sits right up when `room` more is lacking. */
const PROP = { slide: 0.1, room: 0.56 };
/** Degrees that the head of a body that sits up has sunk forwards. */
const LOLL = 52;
const PELVIS_FOLLOWS = 0.55;
/** Enough to settle in a corner, where leaving one wall leads into the other. */
const PASSES = 3;

/** A joint that meets a wall steeply must swing much farther than it has to retreat. */
const SWIVEL_GAIN = 3;

const FLOOR = new Plane(UP.clone(), 0);
const LIMBS = [
  ['upperarm_l', 'lowerarm_l', 'hand_l'],
  ['upperarm_r', 'lowerarm_r', 'hand_r'],
  ['thigh_l', 'calf_l', 'foot_l'],
  ['thigh_r', 'calf_r', 'foot_r'],
] as const;
type Limb = (typeof LIMBS)[number];

const [edge, nearest, unshifted] = [new Line3(), new Vector3(), newPosture()];

/** Each wall nearby, as the plane that touches it at its nearest point, in body space. */
export function planesAround(fighter: FighterSnapshot, walls: readonly Wall[]): Plane[] {
  const centre = positionOf(fighter).setY(0);
  const planes: Plane[] = [];
  for (const { from, to } of walls) {
    const distance = edge
      .set(from, to)
      .closestPointToPoint(centre, true, nearest)
      .distanceTo(centre);
    if (distance >= FARTHEST) continue;
    const away = centre.clone().sub(nearest).applyAxisAngle(UP, -headingOf(fighter));
    planes.push(new Plane(away.normalize(), distance));
  }
  return planes;
}

type Ball = readonly [centre: Vector3, radius: number];

/** The shift that takes all the balls clear. */
function wayOut(planes: readonly Plane[], ...balls: Ball[]): Vector3 {
  const shift = new Vector3();
  for (let pass = 0; pass < PASSES; pass++) {
    for (const plane of planes) {
      let deepest = Number.NEGATIVE_INFINITY;
      for (const ball of balls)
        deepest = Math.max(deepest, ball[1] - plane.distanceToPoint(ball[0]));
      const lacking = deepest - plane.normal.dot(shift);
      if (lacking > 0) shift.addScaledVector(plane.normal, lacking);
    }
    if (shift.lengthSq() === 0) break;
  }
  return shift;
}

const spineOf = (pose: Pose): Vector3 =>
  UP.clone().applyQuaternion(attitude(pose.chest)).applyAxisAngle(UP, degToRad(pose.spin[0]));

/** Takes a share out of a lean and a tilt, but none at half a turn, where neither way is shorter. */
function straighten(angles: Triple, share: number): void {
  for (const part of [1, 2] as const) {
    const degrees = shortWay(angles[part]);
    angles[part] -= share * degrees * (1 - smoothstep(Math.abs(degrees), 140, 180));
  }
}

/** Raises a level trunk whose head has no room, and leaves the hands where they lay. */
function sitUp(pose: Pose, rest: Joints, planes: readonly Plane[]): void {
  const spine = spineOf(pose);
  const skull = locate(pose, pose.hips, legSize(rest)).addScaledVector(spine, SKULL.fromHips);
  const depth = Math.max(...planes.map((plane) => RADII.skull - plane.distanceToPoint(skull)));
  // A body that is upside down can only be shifted.
  const share = clamp((depth - PROP.slide) / PROP.room, 0, 1) * smoothstep(spine.y, -1, -0.15);
  if (share === 0) return;
  const raised = share * (1.5 - 0.6 * share);
  straighten(pose.chest, raised);
  straighten(pose.pelvis, PELVIS_FOLLOWS * raised);
  pose.head[1] += LOLL * raised * (1 - pose.watch[0]);
  const sunk = spine.sub(spineOf(pose)).multiplyScalar(rest.neck_01.y - rest.pelvis.y);
  for (const side of BODY_SIDES) nudge(pose, pose[`${side}Hand`], sunk, armSize(rest));
}

function shiftOut(pose: Pose, rest: Joints, planes: readonly Plane[], watched: Vector3): void {
  const size = legSize(rest);
  const { joints, turns } = solvePosture(rest, pose, watched, unshifted);
  const skull = UP.clone()
    .applyQuaternion(turns.head)
    .multiplyScalar(SKULL.fromHead)
    .add(joints.head);
  const shift = wayOut(
    planes,
    [joints.pelvis, RADII.trunk],
    [joints.spine_03, RADII.trunk],
    [joints.upperarm_l, RADII.shoulder],
    [joints.upperarm_r, RADII.shoulder],
    [skull, RADII.skull],
  );
  nudge(pose, pose.hips, shift, size);

  // Feet that carry the body stay behind. Those of a fallen body go with it.
  const towed = shift.clone().multiplyScalar(1 - smoothstep(pose.hips[1], 25, 50));
  for (const side of BODY_SIDES) {
    const s = SUFFIX[side];
    const wrist = locate(pose, pose[`${side}Hand`], armSize(rest)).add(joints.neck_01).add(shift);
    const hand = wayOut(planes, [wrist, RADII.hand]);
    nudge(pose, pose[`${side}Hand`], hand, armSize(rest));
    const foot = wayOut(
      planes,
      [joints[`foot_${s}`].add(towed), RADII.ankle],
      [joints[`ball_${s}`].add(towed), RADII.toes],
    );
    nudge(pose, pose[`${side}Foot`], foot.add(towed), size);
  }
}

/** Swings an elbow or a knee round the line of its limb, away from the planes. */
function swivel({ joints, turns }: Posture, limb: Limb, planes: readonly Plane[]): void {
  const [root, middle, end] = limb;
  const way = wayOut(planes, [joints[middle], RADII.elbow]);
  if (way.lengthSq() === 0) return;
  const axis = joints[end].clone().sub(joints[root]).normalize();
  const bulge = joints[middle].clone().sub(joints[root]).projectOnPlane(axis);
  way.projectOnPlane(axis);
  // Head on to a wall neither way round is better, so there it stays, and cannot flip.
  const radians = Math.atan2(SWIVEL_GAIN * bulge.clone().cross(way).dot(axis), bulge.lengthSq());
  const turn = new Quaternion().setFromAxisAngle(axis, radians);
  joints[middle].sub(joints[root]).applyQuaternion(turn).add(joints[root]);
  turns[root].premultiply(turn);
  turns[middle].premultiply(turn);
  if (end.startsWith('hand')) turns[end].premultiply(turn);
}

/** Solves a pose, which it changes, so that it stays clear of the planes and the floor. */
export function solveWithin(
  planes: readonly Plane[],
  rest: Joints,
  pose: Pose,
  watched: Vector3,
  posture: Posture,
): Posture {
  if (planes.length > 0) {
    sitUp(pose, rest, planes);
    shiftOut(pose, rest, planes, watched);
  }
  solvePosture(rest, pose, watched, posture);
  const bounds = [...planes, FLOOR];
  for (const limb of LIMBS) swivel(posture, limb, bounds);
  return posture;
}
