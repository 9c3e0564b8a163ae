/** The moments that camera, light and effects make much of, each as a share from 0 to 1. */
import { MathUtils } from 'three';
import { LIFTS, moveOfPose } from '../content/pose-facts.ts';
import { PHASE_UNIT } from '../sim/poses.ts';
import type { FighterSnapshot, ImpactSnapshot, Snapshot } from '../sim/snapshot.ts';

const { smootherstep } = MathUtils;

/** Ticks into a rage move. All is back as it was when the fight, frozen meanwhile, goes on. */
export const RAGE_FLOURISH = { full: 8, fading: 14, over: 26 };
const SLOW_MOTION_EASE_TICKS = 16;
/** How fast sparks fly in slow motion. */
const SLOW_SPARKS = 0.45;
/** Shares of a throw. */
const THROW_EASE = { full: 0.3, fading: 0.78, lifting: 0.25, slamming: 0.17 };

/** Ticks since the fighter began a rage move, while its flourish lasts. */
export function flourishAge({ pose, poseTicks }: FighterSnapshot): number | null {
  return moveOfPose(pose)?.rage && poseTicks < RAGE_FLOURISH.over ? poseTicks : null;
}

export function flourishShare(fighter: FighterSnapshot): number {
  const age = flourishAge(fighter);
  if (age === null) return 0;
  const { full, fading, over } = RAGE_FLOURISH;
  return MathUtils.smoothstep(age, 0, full) - MathUtils.smoothstep(age, fading, over);
}

export function throwShare({ pose, phase }: FighterSnapshot): number {
  if (!pose.startsWith('throw.')) return 0;
  const at = phase / PHASE_UNIT;
  return smootherstep(at, 0, THROW_EASE.full) - smootherstep(at, THROW_EASE.fading, 1);
}

/** It begins ahead of a throw's lift, and ends as the body is slammed down. */
export function liftShare({ pose, phase }: FighterSnapshot): number {
  const lift = LIFTS[pose];
  if (!lift) return 0;
  const [sinceLifted, sinceDropped] = [
    (phase - lift[0]) / PHASE_UNIT,
    (phase - lift[1]) / PHASE_UNIT,
  ];
  const rising = MathUtils.smoothstep(sinceLifted, -THROW_EASE.lifting, 0);
  return rising - MathUtils.smoothstep(sinceDropped, 0, THROW_EASE.slamming);
}

export function slowMotionShare({ slowMotion }: Snapshot): number {
  if (!slowMotion) return 0;
  const ease = (ticks: number): number => smootherstep(ticks, 0, SLOW_MOTION_EASE_TICKS);
  return ease(slowMotion.ticks) * ease(slowMotion.ticksLeft);
}

/** Ticks since an impact, of which those in slow motion count for less. */
export function ageOf(impact: ImpactSnapshot, { tick, slowMotion }: Snapshot): number {
  const age = tick - impact.tick;
  if (age < 0) return Number.POSITIVE_INFINITY;
  return age - (1 - SLOW_SPARKS) * Math.min(age, slowMotion?.ticks ?? 0);
}

/** From 0, a block or a jab, to 1, the heaviest of blows and any that knocks out. */
export function forceOf({ damage, victim }: ImpactSnapshot, { fighters }: Snapshot): number {
  if (damage > 0 && fighters[victim].health === 0) return 1;
  return MathUtils.clamp(MathUtils.inverseLerp(5, 35, damage), 0, 1);
}

/** The share of its brightness that the room keeps: it darkens round a rage move and a close finish. */
export function roomBrightness(snapshot: Snapshot): number {
  const flourish = Math.max(...snapshot.fighters.map(flourishShare));
  return (1 - 0.62 * flourish) * (1 - 0.3 * slowMotionShare(snapshot));
}
