/** An input byte, for showing. */
import {
  DOWN,
  directionOf,
  FOUR,
  type Input,
  LEFT,
  ONE,
  RIGHT,
  THREE,
  TWO,
  UP,
} from '#game/sim/input.ts';

export interface ShownInput {
  /** The direction on screen, each -1, 0 or 1. Down is positive. */
  readonly x: number;
  readonly y: number;
  /** Those of 1 to 4 that are held. */
  readonly buttons: readonly number[];
  /** Such as `down-right+1+2`. */
  readonly notation: string;
}

export function readInput(input: Input): ShownInput {
  const direction = directionOf(input, true);
  const x = Math.sign(direction & RIGHT) - Math.sign(direction & LEFT);
  const y = Math.sign(direction & DOWN) - Math.sign(direction & UP);
  const buttons = [ONE, TWO, THREE, FOUR].flatMap((bit, order) => (input & bit ? [order + 1] : []));
  const way = [['up', '', 'down'][y + 1], ['left', '', 'right'][x + 1]].filter(Boolean).join('-');
  return { x, y, buttons, notation: [way, ...buttons].filter(Boolean).join('+') || 'nothing' };
}
