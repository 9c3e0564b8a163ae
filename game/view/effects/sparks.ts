/** What is seen where a blow lands. Each kind of impact has the effect of its name. */
import { MathUtils, type Vector3 } from 'three';
import { EFFECTS } from '../../content/effects/library.ts';
import { JOLTS } from '../../content/pose-facts.ts';
import { PHASE_UNIT } from '../../sim/poses.ts';
import type { FighterSnapshot, ImpactSnapshot, Snapshot } from '../../sim/snapshot.ts';
import type { Joints } from '../body/skeleton.ts';
import { positionOf } from '../body/space.ts';
import { ageOf, forceOf } from '../moments.ts';
import type { Particles } from './particles.ts';

/** Metres: a spark's size from the lightest blow to the heaviest. */
export const SPARK_SIZE = [0.36, 0.62] as const;
/** Metres towards the camera, to clear the bodies. */
export const STANDOFF = 0.3;
const JOLT = { size: 0.26, throwTicks: 72 };

/** The sim knows nothing of where an animation carries a body that is thrown, or pinned. */
export function originOf(impact: ImpactSnapshot, victim: Joints): Vector3 {
  if (impact.kind === 'wallSplat') return positionOf(impact).setY(victim.spine_02.y);
  return impact.kind === 'throw' ? victim.neck_01 : positionOf(impact);
}

/** 1 if a blow to this fighter travels towards screen-right, or -1. */
export const onwardsOf = ({ facingX, facingZ }: FighterSnapshot, right: Vector3): number =>
  facingX * right.x + facingZ * right.z > 0 ? -1 : 1;

/** `joints` are the victim's. */
export function playSparks(
  particles: Particles,
  impact: ImpactSnapshot,
  snapshot: Snapshot,
  joints: Joints,
): void {
  const force = forceOf(impact, snapshot);
  particles.play(EFFECTS[impact.kind], {
    origin: originOf(impact, joints),
    standoff: STANDOFF,
    age: ageOf(impact, snapshot),
    seed: impact.tick,
    size: MathUtils.lerp(...SPARK_SIZE, force),
    onwards: onwardsOf(snapshot.fighters[impact.victim], particles.right),
    force,
  });
}

/** Small sparks for the blows within a throw that the sim knows nothing of. */
export function playJolts(particles: Particles, victim: FighterSnapshot, joints: Joints): void {
  for (const phase of JOLTS[victim.pose] ?? []) {
    particles.play(EFFECTS.hit, {
      origin: joints.spine_02,
      standoff: STANDOFF,
      age: (JOLT.throwTicks * (victim.phase - phase)) / PHASE_UNIT,
      seed: phase,
      size: JOLT.size,
      onwards: onwardsOf(victim, particles.right),
    });
  }
}
