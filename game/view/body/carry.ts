/** A fighter who carries a prop walks, steps and crouches as ever, with both arms raised. */
import { MathUtils } from 'three';
import type { Animations, Channel, Pose } from '../../content/animation/pose.ts';
import { PHASE_UNIT } from '../../sim/poses.ts';
import type { FighterSnapshot } from '../../sim/snapshot.ts';
import { samplePose } from './sample.ts';

const DROP_TICKS = 20;

/** How much of each channel the load decides. */
const SHARES: Partial<Record<Channel, number>> = {
  leftHand: 1,
  rightHand: 1,
  leftArm: 1,
  rightArm: 1,
  chest: 0.8,
};

export function bearLoad(pose: Pose, animations: Animations, fighter: FighterSnapshot): void {
  if (fighter.holding < 0 || fighter.pose === 'lift' || fighter.pose === 'hurl') return;
  const raised = samplePose(animations.lift, 1);
  for (const [channel, share] of Object.entries(SHARES) as [Channel, number][]) {
    for (const [index, value] of raised[channel].entries()) {
      pose[channel][index] = MathUtils.lerp(pose[channel][index] ?? 0, value, share);
    }
  }
}

/** From 0 to 1: how far a prop is up over this fighter's head. */
export function loadShare({ holding, pose, phase, previous, poseTicks }: FighterSnapshot): number {
  const { smoothstep } = MathUtils;
  if (pose === 'lift') return smoothstep(phase, 0, PHASE_UNIT);
  if (pose === 'hurl') return 1 - smoothstep(phase, 0.5 * PHASE_UNIT, PHASE_UNIT);
  if (holding >= 0) return 1;
  // A throw that is cut short.
  const wasUp = previous.pose === 'hurl' && previous.phase < PHASE_UNIT / 2;
  return wasUp ? 1 - smoothstep(poseTicks, 0, DROP_TICKS) : 0;
}
