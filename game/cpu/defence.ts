/** What the CPU holds against a strike, and how it gets out of a throw and off the floor. */
import {
  BACK,
  DOWN,
  FORWARD,
  FOUR,
  type Input,
  NEUTRAL,
  ONE,
  THREE,
  TWO,
  UP,
} from '#game/sim/input.ts';
import { MIN_LYING_TICKS } from '#game/sim/knockdown.ts';
import type { Move } from '#game/sim/moves.ts';
import { hold, type Plan } from './plans.ts';
import type { Random } from './random.ts';

/** A get-up kick reaches about this far. */
const KICK_RANGE = 1150;
/** A low that is less punishable than this is better parried than blocked. */
const LAUNCH_PUNISHABLE = -15;
const BREAKS = [ONE, TWO, ONE | TWO] as const;

/** A high or a throw is ducked only when it is `certain`, since a mid would hit. */
export function guardAgainst(move: Move | undefined, certain: boolean): Input {
  if (!move || move.level === 'mid') return BACK;
  return move.level === 'low' || certain ? DOWN | BACK : BACK;
}

export function isWorthParrying({ level, onBlock }: Move): boolean {
  return level === 'low' && onBlock > LAUNCH_PUNISHABLE;
}

export const PARRY: Input = DOWN | FORWARD;

/** A fighter who has not `read` the arm guesses. */
export function breakThrow(move: Move, read: boolean, random: Random): Plan {
  const guess = BREAKS[random.below(BREAKS.length)] ?? ONE;
  return [read && move.throw ? move.throw.breakWith : guess, NEUTRAL];
}

export function techRoll(random: Random): Plan {
  return [random.chance(50) ? ONE : THREE, NEUTRAL];
}

/** Keeps the opponent guessing between all the ways up. */
export function wakeUp(distance: number, random: Random): Plan {
  if (distance < KICK_RANGE && random.chance(25)) {
    return [...hold(NEUTRAL, MIN_LYING_TICKS - 1), random.chance(50) ? THREE : FOUR, NEUTRAL];
  }
  const staysDown = random.chance(15) ? random.between(20, 45) : 0;
  const way = random.chance(45) ? BACK : UP;
  return [...hold(NEUTRAL, staysDown), ...hold(way, MIN_LYING_TICKS + 1)];
}
