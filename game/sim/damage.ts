/** How much a blow takes, and the rage that comes of it. */
import { divide } from './geometry.ts';
import { jugglePercent } from './juggle.ts';
import { isGrounded } from './knockdown.ts';
import type { Kit, Move } from './moves.ts';
import type { Fighter } from './state.ts';

const COUNTER_PERCENT = 120;
const GROUNDED_PERCENT = 70;
const RAGE_DAMAGE_PERCENT = 110;
const RAGE_HEALTH_PERCENT = 25;

/** No more than the victim has left. */
export function damageOf(
  move: Move,
  attacker: Readonly<Fighter>,
  victim: Readonly<Fighter>,
  isCounter: boolean,
): number {
  let percent = isCounter ? COUNTER_PERCENT : 100;
  if (victim.y > 0 || victim.action === 'airborne' || victim.action === 'splatted') {
    percent = jugglePercent(victim);
  } else if (isGrounded(victim)) {
    percent = GROUNDED_PERCENT;
  }
  const rage = attacker.rage === 'raging' ? RAGE_DAMAGE_PERCENT : 100;
  return Math.min(victim.health, Math.max(1, divide(move.damage * percent * rage, 100 * 100)));
}

export function hurt(fighter: Fighter, kit: Kit, damage: number): void {
  fighter.health -= damage;
  if (fighter.health === 0) fighter.rage = 'spent';
  else if (fighter.rage === 'waiting' && isNearlyBeaten(fighter, kit)) fighter.rage = 'raging';
}

export function addToCombo(fighter: Fighter, damage: number): void {
  fighter.comboHits++;
  fighter.comboDamage += damage;
}

export function isNearlyBeaten(fighter: Readonly<Fighter>, kit: Kit): boolean {
  return 100 * fighter.health <= RAGE_HEALTH_PERCENT * kit.health;
}
