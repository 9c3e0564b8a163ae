/** Defence. Highs and throws miss a croucher, mids hit one, and lows need a low block or a parry. */
import { BACK, DOWN, FORWARD } from './input.ts';
import { isWithin, type Level, type Move } from './moves.ts';
import type { Fighter } from './state.ts';

/** Down-forward parries for this long after it is entered. Held on, it is only a crouch. */
export const PARRY_TICKS = 20;

/** `move` is the fighter's own, if any. */
export function isCrouching(fighter: Readonly<Fighter>, move: Move | undefined): boolean {
  if (move) return isWithin(move.ducks, fighter.frame);
  const { action } = fighter;
  return action === 'crouch' || action === 'crouchBlockstun' || action === 'crouchHitstun';
}

export function evades(fighter: Readonly<Fighter>, move: Move | undefined, level: Level): boolean {
  const isOffTheFloor = fighter.y > 0 || (move !== undefined && isWithin(move.hops, fighter.frame));
  switch (level) {
    case 'high':
      return isCrouching(fighter, move);
    case 'mid':
      return false;
    case 'low':
      return isOffTheFloor;
    case 'throw':
      return isOffTheFloor || isCrouching(fighter, move);
  }
}

export function absorbs(fighter: Readonly<Fighter>, move: Move | undefined, level: Level): boolean {
  return (level === 'high' || level === 'mid') && isWithin(move?.armour ?? null, fighter.frame);
}

export function parries({ action, controls }: Readonly<Fighter>, level: Level): boolean {
  return (
    level === 'low' &&
    action === 'crouch' &&
    controls.direction === (DOWN | FORWARD) &&
    controls.directionTicks < PARRY_TICKS
  );
}

/** Whether a fighter who reels from one hit of a string may still guard against the next. */
export function mayRecover({ action, impact }: Readonly<Fighter>, strike: Move): boolean {
  const isReeling = action === 'hitstun' || action === 'crouchHitstun';
  return strike.blockableOnHit && isReeling && impact?.kind !== 'counterHit';
}

export function blocks(fighter: Readonly<Fighter>, strike: Move): boolean {
  const { direction } = fighter.controls;
  const { level } = strike;
  const isAtItsHeight = level === 'high' || (level === 'low') === ((direction & DOWN) !== 0);
  switch (fighter.action) {
    case 'walkBack':
    case 'backdash':
      return level !== 'low';
    case 'crouch':
      return level === 'low' && (direction & BACK) !== 0;
    // The guard stays up through a string, but its height must still be chosen.
    case 'blockstun':
    case 'crouchBlockstun':
      return isAtItsHeight;
    default:
      return mayRecover(fighter, strike) && (direction & BACK) !== 0 && isAtItsHeight;
  }
}
