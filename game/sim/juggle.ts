/** Launches, and hits on a fighter in the air. */
import { fly, liftToLast, liftToReach } from './flight.ts';
import { KNOCKBACK } from './knockdown.ts';
import type { HitResult, Level, Move } from './moves.ts';
import type { Fighter } from './state.ts';

/** This hit in the air drives the body to the floor, whatever the move. */
export const JUGGLE_CAP = 9;

const LAUNCH_LIFT = 62;
const PARRIED_LIFT = 50;
/** Each hit of a juggle lifts less and carries further, so that every juggle falls apart. */
const JUGGLE_LIFT = 40;
const LIFT_LOST_PER_HIT = 6;
const CARRY_PER_HIT = 30;
/** A body in the air takes this share of a move's pushback. */
const CARRY_PERCENT = 60;
/** An extender keeps the body up for this long, and within reach. */
const SPIN = { ticks: 62, carry: 200 } as const;
const KNOCKBACK_LIFT = 14;
const SLAM_LIFT = -10;
/** No filler lifts a body out of the reach of a jab. */
const CEILING = 1000;
/** Highs pass over a body that has fallen below this; lows cannot reach one above it. */
const KNEE_HEIGHT = 250;

/** Percentages of a move's damage on the first hit in the air or at a wall, the second, and so on. */
const SCALING = [70, 50, 40] as const;
const LEAST_SCALING = 30;

export function launch(fighter: Fighter): void {
  fly(fighter, 'airborne', 'launched', LAUNCH_LIFT);
}

/** A parried fighter is open to a short juggle: already scaled, and without an extender. */
export function trip(fighter: Fighter): void {
  fighter.juggleHits = 1;
  fighter.extended = true;
  fighter.pushback = 0;
  fly(fighter, 'airborne', 'parried', PARRIED_LIFT);
}

/** `isLast` when the combo may not go on. */
export function juggle(fighter: Fighter, move: Move, result: HitResult, isLast: boolean): void {
  const lift = JUGGLE_LIFT - LIFT_LOST_PER_HIT * fighter.juggleHits;
  fighter.juggleHits++;
  fighter.pushback = ((move.pushback * CARRY_PERCENT) / 100) | 0;
  fighter.pushback += CARRY_PER_HIT * fighter.juggleHits;

  const mustEnd = isLast || fighter.juggleHits >= JUGGLE_CAP;
  if (!mustEnd && move.extends && !fighter.extended) {
    fighter.extended = true;
    fighter.pushback = SPIN.carry;
    fly(fighter, 'airborne', 'spun', liftToLast(fighter, SPIN.ticks));
  } else if (mustEnd || result === 'knockdown') {
    fly(fighter, 'falling', 'slammed', SLAM_LIFT);
  } else if (result === 'knockback') {
    fighter.pushback += KNOCKBACK.distance;
    fly(fighter, 'knockedBack', 'juggled', KNOCKBACK_LIFT);
  } else {
    fly(fighter, 'airborne', 'juggled', Math.min(lift, liftToReach(fighter, CEILING)));
  }
}

export function jugglePercent(fighter: Readonly<Fighter>): number {
  return SCALING[fighter.juggleHits] ?? LEAST_SCALING;
}

export function reachesAirborne(level: Level, height: number): boolean {
  if (level === 'throw') return false;
  return level === 'mid' || (level === 'high') === height >= KNEE_HEIGHT;
}
