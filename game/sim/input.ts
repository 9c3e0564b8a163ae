/** One player's input for one tick: the screen directions and buttons that are held, as a byte. */
export type Input = number;

export const LEFT = 1;
export const RIGHT = 2;
export const UP = 4;
export const DOWN = 8;

/** The buttons 1 to 4: lead hand, rear hand, lead leg, rear leg. */
export const ONE = 16;
export const TWO = 32;
export const THREE = 64;
export const FOUR = 128;
export const BUTTONS = ONE | TWO | THREE | FOUR;

/** In a direction as a fighter sees it, these two take the places of `LEFT` and `RIGHT`. */
export const BACK = 1;
export const FORWARD = 2;

export const NEUTRAL = 0;

/** Swaps left and right. It turns screen directions into those of a fighter facing left, and back. */
export function mirrored(input: Input): Input {
  return (input & ~(LEFT | RIGHT)) | ((input & LEFT) << 1) | ((input & RIGHT) >> 1);
}

/** The held direction as the fighter sees it. Opposite directions cancel. */
export function directionOf(input: Input, facesRight: boolean): number {
  let direction = (facesRight ? input : mirrored(input)) & ~BUTTONS;
  if ((direction & (BACK | FORWARD)) === (BACK | FORWARD)) direction &= UP | DOWN;
  if ((direction & (UP | DOWN)) === (UP | DOWN)) direction &= BACK | FORWARD;
  return direction;
}
