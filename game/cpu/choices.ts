/** Picking an attack by what it does: how far it reaches, how soon it hits, how safe it is. */
import { isWithin, type Level, type Move, type Stance } from '#game/sim/moves.ts';
import type { Fighter } from '#game/sim/state.ts';
import { WALL_HIT_CAP } from '#game/sim/walls.ts';
import { type Attack, PUNISHABLE, worthOf } from './attacks.ts';
import type { Sighting } from './perception.ts';
import { ticksToReach } from './plans.ts';
import type { Random } from './random.ts';

/** Kept in hand, because the opponent has moved since it was seen. */
const RANGE_MARGIN = 40;
/** Up to this startup, a move is too quick to be answered on sight. */
const QUICK = 15;
/** A run or a jump is for closing a gap of at least this. */
const FAR = 1400;
/** On the way into a stance, in millimetres. */
const GROUND_COVERED: Partial<Record<Stance, number>> = { running: 250, jumping: 450 };

/** The attacks that the fighter has the rage and the room for, once it is near enough. */
export function available(
  attacks: readonly Attack[],
  self: Readonly<Fighter>,
  distance: number,
): Attack[] {
  return attacks.filter(({ opener: { stance, rage } }) => {
    if (rage && self.rage !== 'raging') return false;
    return stance === 'running' || stance === 'jumping' ? distance >= FAR : stance !== 'grounded';
  });
}

export function reaches({ range, opener }: Attack, distance: number): boolean {
  return range + (GROUND_COVERED[opener.stance] ?? 0) - RANGE_MARGIN >= distance;
}

/** The attacks that can be begun at once and would land at this distance. */
export function inRange(
  attacks: readonly Attack[],
  self: Readonly<Fighter>,
  distance: number,
): Attack[] {
  return available(attacks, self, distance).filter(
    (attack) => reaches(attack, distance) && (attack.opener.stance !== 'rising' || self.rising > 1),
  );
}

/** The most rewarding attack that is sure to land before the opponent has recovered. */
export function punisher(attacks: Attack[], strike: Move, opponent: Sighting): Attack | undefined {
  const sure = attacks.filter((attack) => {
    const ticks = ticksToHit(attack);
    const { level } = attack.opener;
    const lands = level !== 'throw' && !evades(strike, opponent.frame + ticks, level);
    return lands && attack.isNatural && ticks <= opponent.framesLeft;
  });
  return best(sure, (attack) => worthOf(attack, false));
}

/**
 * The most rewarding attack that beats a strike which begins in `ticks`, or began that long ago:
 * by landing first, or by going under, over or through it.
 */
export function counter(attacks: Attack[], strike: Move, ticks: number): Attack | undefined {
  const struckOn = ticks + strike.startup;
  const isFirst = (attack: Attack): boolean => ticksToHit(attack) < struckOn;
  const winners = attacks.filter((attack) => {
    const { opener } = attack;
    // A move from a crouch may begin later than it could, and until then the opponent is crouching.
    if (strike.stance === 'rising' && opener.level === 'high') return false;
    if (!attack.isNatural || evades(strike, ticksToHit(attack) - ticks, opener.level)) return false;
    if (ticksToHit(attack) > opener.startup || opener.throw) return false;
    return isFirst(attack) || evades(opener, struckOn, strike.level);
  });
  return best(winners, (attack) => {
    const isAbsorbed = !isFirst(attack) && isWithin(attack.opener.armour, struckOn);
    return worthOf(attack, isFirst(attack)) - (isAbsorbed ? 2 * strike.damage : 0);
  });
}

/** The heaviest string that lands while the opponent is still on the wall. */
export function wallString(attacks: Attack[], { framesLeft }: Sighting): Attack | undefined {
  const sure = attacks.filter(
    (it) => ticksToHit(it) <= framesLeft && it.hits.length <= WALL_HIT_CAP && !it.opener.throw,
  );
  return best(sure, ({ hits }) => hits.reduce((sum, move) => sum + move.damage, 0));
}

/** An opener against an opponent who can still defend. */
export function poke(
  attacks: Attack[],
  { action }: Sighting,
  judgement: number,
  random: Random,
): Attack | undefined {
  return random.weighted(attacks, ({ opener, hits }) => {
    if (hits.length > 1) return 0;
    if (action === 'lying') return opener.hitsGrounded ? 1 : 0;
    const { level, onBlock, startup, stance, onHit } = opener;
    const isSafe = onBlock > PUNISHABLE;
    const opensAGuard = level === 'throw' || (level === 'low' && onBlock > 2 * PUNISHABLE);
    const beatsStance =
      (action === 'crouch' && level === 'mid') ||
      ((action === 'walkBack' || action === 'blockstun') && opensAGuard) ||
      (action.startsWith('side') && opener.tracks === 'both');
    const merits = [isSafe || opensAGuard, onBlock > 0, startup <= QUICK, level === 'mid'];
    const merit =
      merits.filter(Boolean).length + Number(onHit === 'launch') + 2 * Number(beatsStance);
    return stance === 'rising' || stance === 'jumping' ? 1 : 2 + judgement * merit * merit;
  });
}

function ticksToHit({ opener }: Attack): number {
  return opener.startup + (opener.stance === 'rising' ? 0 : ticksToReach(opener.stance));
}

/** Whether a fighter on this frame of a move is not stopped by a strike of this level. */
function evades(move: Move, frame: number, level: Level): boolean {
  if ((level === 'high' || level === 'throw') && isWithin(move.ducks, frame)) return true;
  if (level === 'low' || level === 'throw') {
    return move.stance === 'jumping' || isWithin(move.hops, frame);
  }
  return isWithin(move.armour, frame);
}

function best(attacks: Attack[], worth: (attack: Attack) => number): Attack | undefined {
  return attacks.reduce<Attack | undefined>(
    (leader, attack) => (leader && worth(leader) >= worth(attack) ? leader : attack),
    undefined,
  );
}
