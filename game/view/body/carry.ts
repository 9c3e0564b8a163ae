/** A fighter who carries a prop walks, steps and crouches as ever, with both arms raised. */
import { MathUtils } from 'three';
import type { Animations, Channel, Pose } from '../../content/animation/pose.ts';
import { PHASE_UNIT } from '../../sim/poses.ts';
import type { FighterSnapshot, Side, Snapshot } from '../../sim/snapshot.ts';
import { samplePose } from './sample.ts';

const { smoothstep } = MathUtils;

/** Fewer than a dropped prop takes to reach the floor. */
const DROP_TICKS = 14;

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

/** While a prop is lifted or thrown. */
function heave({ pose, phase }: Pick<FighterSnapshot, 'pose' | 'phase'>): number | null {
  if (pose === 'lift') return smoothstep(phase, 0, PHASE_UNIT);
  return pose === 'hurl' ? 1 - smoothstep(phase, 0.5 * PHASE_UNIT, PHASE_UNIT) : null;
}

/** From 0 to 1: how far a prop is up over this fighter's head. A blow ends that gently. */
export function loadShare({ fighters, props, tick }: Snapshot, side: Side): number {
  const fighter = fighters[side];
  const carried = heave(fighter) ?? (fighter.holding >= 0 ? 1 : null);
  if (carried !== null) return carried;
  const fading = (ticks: number): number => 1 - smoothstep(ticks, 0, DROP_TICKS);
  const cutShort = heave(fighter.previous);
  if (cutShort !== null) return cutShort * fading(fighter.poseTicks);
  const dropped = props.find(({ status, by }) => status === 'falling' && by === side);
  return dropped ? fading(tick - dropped.since) : 0;
}
