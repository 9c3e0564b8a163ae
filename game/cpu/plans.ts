/** Runs of inputs, one a tick, with directions as the fighter sees them. */
import { BACK, DOWN, FORWARD, type Input, NEUTRAL, UP } from '#game/sim/input.ts';
import type { Move } from '#game/sim/moves.ts';

export type Plan = Input[];

export function hold(input: Input, ticks: number): Plan {
  return new Array<Input>(ticks).fill(input);
}

export function perform(move: Move): Plan {
  const press = [move.direction | move.buttons, NEUTRAL];
  return move.stance === 'dashing' ? [NEUTRAL, FORWARD, NEUTRAL, FORWARD, ...press] : press;
}

export function dash(): Plan {
  return [NEUTRAL, FORWARD, NEUTRAL, ...hold(FORWARD, 8)];
}

export function backdash(): Plan {
  return [NEUTRAL, BACK, NEUTRAL, ...hold(BACK, 14)];
}

export function sidestep(intoScreen: boolean): Plan {
  return [NEUTRAL, intoScreen ? UP : DOWN, ...hold(NEUTRAL, 14)];
}
