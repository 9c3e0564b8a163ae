/** Health that never runs out and soon refills, and rage on demand. */
import { isFree } from '#game/sim/action.ts';
import type { FightConfig, FightState } from '#game/sim/state.ts';
import { blowOn, PLAYER, withFighters } from './roles.ts';
import type { PracticeSettings } from './settings.ts';

/** What the rules are told, so that they knock nobody out, cap no damage and give no rage. */
const PLENTY = 10_000;
/** A combo's damage stays on the bar until this long after its last hit, and until it is over. */
export const REFILL_TICKS = 70;

/** The state to hand to `tick`. Rage that a move has spent comes back when the move is over. */
export function fortified(state: Readonly<FightState>, { rage }: PracticeSettings): FightState {
  return withFighters(state, (fighter, side) => {
    const rages = rage === 'both' || rage === (side === PLAYER ? 'player' : 'dummy');
    if (!rages) return { health: PLENTY, rage: 'waiting' };
    const isSpent = fighter.rage === 'spent' && !isFree(fighter);
    return { health: PLENTY, rage: isSpent ? 'spent' : 'raging' };
  });
}

/** The state to show: each combo is taken off a full bar. */
export function withShownHealth(
  before: Readonly<FightState>,
  after: Readonly<FightState>,
  { kits }: FightConfig,
): FightState {
  return withFighters(after, ({ comboDamage, impact }, side) => {
    const full = kits[side].health;
    const damage = Math.max(comboDamage, blowOn(after, side)?.damage ?? 0);
    if (damage > 0) return { health: Math.max(1, full - damage) };
    const isFresh = impact && impact.damage > 0 && after.tick - impact.tick < REFILL_TICKS;
    return { health: isFresh ? before.fighters[side].health : full };
  });
}
