/** Keys place a foot by its ankle. On the floor it must turn on its ball, also while the body spins. */
import { MathUtils, Vector3 } from 'three';
import type { Animation, BodySide } from '../../content/animation/pose.ts';
import { valueAt } from './sample.ts';
import { UP } from './skeleton.ts';
import { place } from './space.ts';
import { keyedSteps } from './steps.ts';

const { degToRad, smoothstep } = MathUtils;

/** Metres from the ankle to the ball along the floor, on the reference body. */
const INSTEP = 0.12;
/** Metres that a foot may stray from its keys before it skids. */
const FARTHEST = 0.2;
/** In units of phase: a lifted foot is back on its keys within this long. */
const CATCH_UP = 0.3;

function ballAt({ tracks }: Animation, side: BodySide, at: number): Vector3 {
  const foot = tracks[`${side}Foot`];
  return new Vector3(0, 0, INSTEP)
    .applyAxisAngle(UP, degToRad(valueAt(tracks[`${side}Leg`], at, 0)))
    .add(place([valueAt(foot, at, 0), 0, valueAt(foot, at, 2)], 1))
    .applyAxisAngle(UP, degToRad(valueAt(tracks.spin, at, 0)));
}

/** The shift, in metres on the reference body, that keeps the ball of a standing foot still. */
export function pivotShift(animation: Animation, side: BodySide, at: number): Vector3 {
  const steps = keyedSteps(animation.tracks[`${side}Foot`]);
  const end = animation.limb ? 3 : 1;
  const ball = (phase: number): Vector3 => ballAt(animation, side, phase);

  /** While the foot stands before step `next`. The last stand is where the animation leaves it. */
  const standing = (next: number, phase: number): Vector3 => {
    const landed = steps[next - 1]?.to ?? 0;
    const spot = next < steps.length ? ball(landed) : ball(end);
    if (steps.length === 0) spot.lerp(ball(0), 1 - phase / end);
    return spot.sub(ball(phase)).clampLength(0, FARTHEST);
  };

  const index = steps.findIndex(({ to }) => at < to);
  const step = steps[index];
  if (!step) return standing(steps.length, at);
  if (at <= step.from) return standing(index, at);
  const { from, to } = step;
  const caughtUp = Math.min(to, from + CATCH_UP, from < 1 ? 1 : end);
  return standing(index, from)
    .multiplyScalar(1 - smoothstep(at, from, caughtUp))
    .addScaledVector(standing(index + 1, to), smoothstep(at, Math.max(from, to - CATCH_UP), to));
}
