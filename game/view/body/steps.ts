/** When each foot of an animation is on its way, and so free to leave its place on the floor. */

import { type Animation, type BodySide, isKick, type Key } from '../../content/animation/pose.ts';
import { remembered } from '../remembered.ts';

/** Centimetres: a key above `height` is off the floor, and two keys `stride` apart are a step. */
const NOTICEABLE = { height: 1, stride: 4 };
/** In units of phase. A strike's step is no use unless this much of it is outside the active frames. */
const SHORTEST_STEP = 0.2;
/** The startup's and the recovery's step of a foot whose keys have none there. */
const ADDED_STEPS = {
  lead: [0.15, 0.92, 2.35, 2.8],
  rear: [0.5, 1, 2.65, 3],
  underKick: [0.25, 0.9, 2.68, 3],
} as const;

export interface Step {
  /** In units of phase. In a loop, the last step may end in the next cycle. */
  readonly from: number;
  readonly to: number;
  /** Centimetres that the keys move the foot without lifting it. */
  readonly glide: number;
  /** Whether it is not in the keys, and so is taken only as far as it must be. */
  readonly isAdded: boolean;
}

const isRaised = (key: Key | undefined): boolean => (key?.value[1] ?? 0) > NOTICEABLE.height;

export const keyedSteps = remembered((track: readonly Key[]): readonly Step[] => {
  const steps: Step[] = [];
  for (const [index, to] of track.entries()) {
    const from = track[index - 1];
    if (!from) continue;
    const apart = (part: number): number => (to.value[part] ?? 0) - (from.value[part] ?? 0);
    const glide = isRaised(from) || isRaised(to) ? null : Math.hypot(apart(0), apart(2));
    if (glide !== null && glide < NOTICEABLE.stride) continue;
    const begun = isRaised(from) ? steps.pop() : undefined;
    steps.push({ from: begun?.from ?? from.at, to: to.at, glide: glide ?? 0, isAdded: false });
  }
  return steps;
});

function loopSteps(track: readonly Key[]): readonly Step[] {
  const steps = keyedSteps(track);
  const [first, ...middle] = steps;
  const last = middle.pop();
  if (!first || !last || !isRaised(track[0])) return steps;
  return [...middle, { ...last, to: 1 + first.to }];
}

/** Both feet hold still through the active frames, and step at least once before and after. */
function strikeSteps(track: readonly Key[], role: keyof typeof ADDED_STEPS): Step[] {
  const [liftsAt, landsAt, returnsAt, isBackAt] = ADDED_STEPS[role];
  const within = (start: number, from: number, to: number): Step[] => {
    const steps = keyedSteps(track)
      .map((step) => ({
        ...step,
        from: Math.max(step.from, start),
        to: Math.min(step.to, start + 1),
      }))
      .filter((step) => step.to - step.from >= SHORTEST_STEP);
    return steps.length > 0 ? steps : [{ from, to, glide: 0, isAdded: true }];
  };
  return [...within(0, liftsAt, landsAt), ...within(2, returnsAt, isBackAt)];
}

export function stepsOf(
  { tracks, limb }: Animation,
  side: BodySide,
  isLoop: boolean,
): readonly Step[] {
  const track = tracks[`${side}Foot`];
  if (!limb) return isLoop ? loopSteps(track) : keyedSteps(track);
  if (isKick(limb)) return strikeSteps(track, 'underKick');
  return strikeSteps(track, side === 'left' ? 'lead' : 'rear');
}
