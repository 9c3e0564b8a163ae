/** Flames that rise off a fighter in rage, and the flourish with which a rage move begins. */
import { MathUtils } from 'three';
import { EFFECTS } from '../../content/effects/library.ts';
import { moveOfPose } from '../../content/pose-facts.ts';
import { PHASE_UNIT, type PoseId } from '../../sim/poses.ts';
import type { FighterSnapshot, Side, Snapshot } from '../../sim/snapshot.ts';
import type { BoneName, Joints } from '../body/skeleton.ts';
import { flourishAge } from '../moments.ts';
import { colourOf, type Particles } from './particles.ts';

export const RAGE_COLOUR = colourOf(EFFECTS.rageFlame.colour);
const BURNING: readonly BoneName[] = [
  'spine_01',
  'spine_03',
  'upperarm_l',
  'upperarm_r',
  'lowerarm_l',
  'lowerarm_r',
  'hand_l',
  'hand_r',
  'calf_l',
  'calf_r',
];
const RESULT_POSES: ReadonlySet<PoseId> = new Set(['win', 'winMatch', 'lose']);

/** From 0 to 1. A rage move spends the rage, but burns until it has struck. */
export function burning({ rage, health, pose, phase }: FighterSnapshot): number {
  if (moveOfPose(pose)?.rage) return 1 - MathUtils.smoothstep(phase / PHASE_UNIT, 2, 2.6);
  return rage && health > 0 && !RESULT_POSES.has(pose) ? 1 : 0;
}

export function playRage(
  particles: Particles,
  snapshot: Snapshot,
  side: Side,
  joints: Joints,
): void {
  const fighter = snapshot.fighters[side];
  const opacity = burning(fighter);
  if (opacity === 0) return;
  for (const [index, bone] of BURNING.entries()) {
    const cue = { origin: joints[bone], age: snapshot.tick, seed: 37 * index, opacity };
    particles.play(EFFECTS.rageFlame, cue);
  }
  const age = flourishAge(fighter);
  if (age !== null) particles.play(EFFECTS.rageMove, { origin: joints.spine_02, age });
}
