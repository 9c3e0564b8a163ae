/** Falling, lying and getting up. */
import { begin, UNTIL_CHANGED } from './action.ts';
import { NEUTRAL } from './input.ts';
import type { Fighter } from './state.ts';

export const FALL_TICKS = 26;
export const MIN_LYING_TICKS = 14;
export const MAX_LYING_TICKS = 70;
export const GET_UP_TICKS = 30;
const KNOCKOUT_FALL_TICKS = 56;

export function knockDown(fighter: Fighter): void {
  if (fighter.health > 0) begin(fighter, 'falling', 'knockedDown', FALL_TICKS);
  else begin(fighter, 'knockedOut', 'knockedOut', KNOCKOUT_FALL_TICKS);
}

export function lieDown(fighter: Fighter): void {
  fighter.y = 0;
  fighter.lift = 0;
  begin(fighter, fighter.health > 0 ? 'lying' : 'knockedOut', 'lying', UNTIL_CHANGED);
}

/** Any input gets a fighter up, and nobody may stay down for long. */
export function wantsToGetUp({ frame, controls }: Readonly<Fighter>): boolean {
  const stirs = controls.direction !== NEUTRAL || controls.pressWaiting;
  return frame >= (stirs ? MIN_LYING_TICKS : MAX_LYING_TICKS);
}

export function getUp(fighter: Fighter): void {
  begin(fighter, 'getUp', 'getUp', GET_UP_TICKS);
}
