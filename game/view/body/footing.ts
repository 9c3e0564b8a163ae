/**
 * Keeps feet where they stand while the sim moves the fighter. A snapshot says how far that has been,
 * and the animation's pace what share of the whole way it is, so each step can cover its part.
 */
import { MathUtils, Vector3 } from 'three';
import {
  type Animation,
  BODY_SIDES,
  type BodySide,
  isKick,
  type Pace,
  type Pose,
} from '../../content/animation/pose.ts';
import { type PoseId, STRIDES } from '../../sim/poses.ts';
import { pivotShift } from './pivot.ts';
import { FORWARD, LEFT, UP } from './skeleton.ts';
import { locate, nudge } from './space.ts';
import { type Step, stepsOf } from './steps.ts';

const { clamp, smoothstep } = MathUtils;

/** Pushback spends a seventh of what is left each tick, over a stun of about 22. */
const PUSH_DECAY = 3.4;
/** The share of the way that the sim has covered, by phase. */
const COVERED: Record<Pace, (at: number) => number> = {
  even: (at) => Math.min(at, 1),
  slowing: (at) => 1 - (1 - at) ** 2,
  pushed: (at) => Math.expm1(-PUSH_DECAY * at) / Math.expm1(-PUSH_DECAY),
};

const stride = (direction: Readonly<Vector3>, millimetres: number): Vector3 =>
  direction.clone().multiplyScalar(millimetres / 1000);

/** One cycle of each pose that the sim repeats as it carries the fighter along. */
const CYCLES: Partial<Record<PoseId, Readonly<Vector3>>> = {
  walkForward: stride(FORWARD, STRIDES.walk),
  walkBack: stride(FORWARD, -STRIDES.walk),
  run: stride(FORWARD, STRIDES.run),
  sidewalkLeft: stride(LEFT, STRIDES.sidewalk),
  sidewalkRight: stride(LEFT, -STRIDES.sidewalk),
};

/** In centimetres: a step rises by a share of its length, up to a limit. */
const LIFT = { share: 0.35, most: 6 };
/** Metres by which a trailing foot lets the stance stretch, sooner than take an added step. */
const SLACK = 0.14;
/** Metres that a foot may be left behind before it skids. */
const LONGEST_LAG = 0.45;

/** The way that a body goes during one pose, in metres in body space. */
export interface Course {
  /** Where the sim takes it in all. */
  readonly whole: Vector3;
  /** Where the sim has it at a phase. */
  centreAt(at: number): Vector3;
  readonly isLoop: boolean;
}

/** `travelled` is how far the sim has moved the fighter since the pose began. */
export function courseOf(id: PoseId, pace: Pace, at: number, travelled: Vector3): Course {
  const covered = COVERED[pace];
  const cycle = CYCLES[id];
  const whole = travelled.clone().divideScalar(Math.max(covered(at), 1e-3));
  // Past its first cycle a walk has gone more than one stride. Stopped by a wall, it marks time.
  if (cycle) whole.copy(cycle.clone().clampLength(0, whole.length()));
  return {
    whole,
    centreAt: (phase) => whole.clone().multiplyScalar(covered(phase)),
    isLoop: cycle !== undefined,
  };
}

/** Centimetres off the floor, at `progress` from 0 to 1 through a step of that many centimetres. */
export const liftOf = (length: number, progress: number): number =>
  Math.min(LIFT.share * length, LIFT.most) * Math.sin(Math.PI * clamp(progress, 0, 1)) ** 0.7;

/** The phase at which a foot that lands with this step is exactly where its keys say. */
function underfootAt(steps: readonly Step[], index: number, animation: Animation): number {
  const [step, next] = [steps[index], steps[index + 1]];
  if (!step || !next) return animation.limb ? 3 : 1;
  return step.to <= 1 && next.from >= 2 ? 1 : (step.to + next.from) / 2;
}

/** How far each step takes its foot. */
function stridesOf(
  steps: readonly Step[],
  animation: Animation,
  side: BodySide,
  bodyAt: (at: number) => Vector3,
): Vector3[] {
  let reached = new Vector3();
  return steps.map((step, index) => {
    const goal = bodyAt(underfootAt(steps, index, animation));
    if (step.isAdded && step.to <= 1) {
      // The rear foot trails an advance, and the leading one a retreat unless it bears a kick.
      const behind = side === 'right' || isKick(animation.limb) ? 0 : -SLACK;
      goal.z -= clamp(goal.z, behind, side === 'right' ? SLACK : 0);
    }
    const covered = goal.clone().sub(reached);
    reached = goal;
    return covered;
  });
}

export interface Footing {
  readonly course: Course;
  /** Metres forward of the sim's centre that the body has lunged, by phase. */
  lungeAt(at: number): number;
  /** Metres to the opponent, round whom a step to the side turns. */
  readonly radius: number;
  readonly size: number;
}

/** A foot whose keys take no step at all skids along with the body. */
export function plantFeet(pose: Pose, animation: Animation, at: number, footing: Footing): void {
  const { course, lungeAt, radius, size } = footing;
  const otherHeights = { left: pose.rightFoot[1], right: pose.leftFoot[1] };
  for (const side of BODY_SIDES) {
    const steps = stepsOf(animation, side, course.isLoop);
    if (steps.length === 0) continue;
    const foot = pose[`${side}Foot`];
    // A fighter who circles the opponent turns as well, so the nearer foot has less far to go.
    const swung = animation.limb ? new Vector3() : locate(pose, foot, size).cross(UP);
    const centreAt = (phase: number): Vector3 => {
      const centre = course.centreAt(phase);
      return centre.addScaledVector(swung, centre.x / radius);
    };
    const bodyAt = (phase: number): Vector3 =>
      centreAt(phase).addScaledVector(FORWARD, lungeAt(phase));
    const strides = course.isLoop
      ? steps.map(() => centreAt(1).divideScalar(steps.length))
      : stridesOf(steps, animation, side, bodyAt);

    const lag = centreAt(at).negate();
    // While the other foot kicks, keys that move this one are a pivot.
    const isFree = 1 - smoothstep(otherHeights[side], 6, 20);
    for (const [index, { from, to, glide }] of steps.entries()) {
      const covers = strides[index] ?? new Vector3();
      const carriedOver = to > 1 && course.isLoop;
      const late = carriedOver ? smoothstep(at + 1, from, to) - smoothstep(1, from, to) : 0;
      lag.addScaledVector(covers, smoothstep(at, from, to) + late);
      const length = 100 * covers.length() + isFree * glide;
      foot[1] = Math.max(foot[1], liftOf(length, (at - from) / (to - from)));
    }
    const lunge = FORWARD.clone().multiplyScalar(lungeAt(at));
    if (!course.isLoop) lag.sub(lunge).clampLength(0, LONGEST_LAG).add(lunge);
    nudge(pose, foot, lag.addScaledVector(pivotShift(animation, side, at), size), size);
  }
}
