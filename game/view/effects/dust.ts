/** Dust where a body meets the floor or a wall, and under feet that push off hard. */
import type { Vector3 } from 'three';
import { EFFECTS } from '../../content/effects/library.ts';
import { beganWithLanding, TOUCHDOWNS } from '../../content/pose-facts.ts';
import { PHASE_UNIT, type PoseId } from '../../sim/poses.ts';
import type { FighterSnapshot, Side, Snapshot } from '../../sim/snapshot.ts';
import type { Joints } from '../body/skeleton.ts';
import { positionOf } from '../body/space.ts';
import { ageOf } from '../moments.ts';
import type { Particles } from './particles.ts';
import { onwardsOf, originOf } from './sparks.ts';

/** About how long a fall's animation lasts, so that its phase can age the dust. */
const FALL_TICKS = 30;
/** A throw that ends with the chest lower than this, in metres, is a slam. */
const SLAM_HEIGHT = 0.55;
const PUSHING_OFF: ReadonlySet<PoseId> = new Set(['dash', 'backdash', 'run', 'jump']);

const startOf = ({ startX, startZ }: FighterSnapshot): Vector3 =>
  positionOf({ x: startX, y: 0, z: startZ });

const ticksOf = (phases: number): number => (FALL_TICKS * phases) / PHASE_UNIT;

function thud(particles: Particles, place: Vector3, age: number): void {
  particles.play(EFFECTS.landing, { origin: place.clone().setY(0), age });
}

function fallDust(particles: Particles, fighter: FighterSnapshot): void {
  const { pose, phase, previous, poseTicks } = fighter;
  const [touchdown, earlier] = [TOUCHDOWNS[pose], TOUCHDOWNS[previous.pose]];
  if (beganWithLanding(fighter)) thud(particles, startOf(fighter), poseTicks);
  else if (touchdown !== undefined)
    thud(particles, positionOf(fighter), ticksOf(phase - touchdown));
  else if (earlier !== undefined && previous.phase >= earlier) {
    thud(particles, startOf(fighter), ticksOf(previous.phase - earlier) + poseTicks);
  }
}

export function playDust(
  particles: Particles,
  snapshot: Snapshot,
  side: Side,
  joints: Joints,
): void {
  const fighter = snapshot.fighters[side];
  fallDust(particles, fighter);
  if (PUSHING_OFF.has(fighter.pose) || (fighter.previous.pose === 'jump' && fighter.y === 0)) {
    particles.play(EFFECTS.footDust, { origin: startOf(fighter), age: fighter.poseTicks });
  }
  const impact = snapshot.impacts.find(({ victim }) => victim === side);
  if (impact?.kind === 'throw' && joints.spine_03.y < SLAM_HEIGHT) {
    thud(particles, joints.spine_01, ageOf(impact, snapshot));
  } else if (impact?.kind === 'wallSplat') {
    particles.play(EFFECTS.wallDust, {
      origin: originOf(impact, joints),
      age: ageOf(impact, snapshot),
      onwards: onwardsOf(fighter, particles.right),
    });
  }
}
