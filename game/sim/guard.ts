/** Highs miss a croucher, mids hit one, and lows need a low block. */
import { BACK, DOWN } from './input.ts';
import { isWithin, type Level, type Move } from './moves.ts';
import type { Fighter } from './state.ts';

/** `move` is the fighter's own, if any. */
export function isCrouching(fighter: Readonly<Fighter>, move: Move | undefined): boolean {
  if (move) return isWithin(move.ducks, fighter.frame);
  const { action } = fighter;
  return action === 'crouch' || action === 'crouchBlockstun' || action === 'crouchHitstun';
}

export function evades(fighter: Readonly<Fighter>, move: Move | undefined, level: Level): boolean {
  if (level === 'high') return isCrouching(fighter, move);
  return level === 'low' && move !== undefined && isWithin(move.hops, fighter.frame);
}

export function blocks(fighter: Readonly<Fighter>, level: Level): boolean {
  const { direction } = fighter.controls;
  switch (fighter.action) {
    case 'walkBack':
    case 'backdash':
      return level !== 'low';
    case 'crouch':
      return level === 'low' && (direction & BACK) !== 0;
    // The guard stays up through a string, but its height must still be chosen.
    case 'blockstun':
    case 'crouchBlockstun':
      return level === 'high' || (level === 'low') === ((direction & DOWN) !== 0);
    default:
      return false;
  }
}
