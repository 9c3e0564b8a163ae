/** What a strike does when it lands: damage, stun, pushback and hit-stop. */
import { begin } from './action.ts';
import { COMBO_CAP, type Contact } from './contact.ts';
import { divide, scaled } from './geometry.ts';
import { juggle, jugglePercent, launch } from './juggle.ts';
import { getUp, knockDown } from './knockdown.ts';
import { towards } from './line.ts';
import type { HitResult, Level } from './moves.ts';
import { type Fighter, type FightState, opponentOf } from './state.ts';

export const COUNTER_PERCENT = 120;
export const GROUNDED_PERCENT = 70;
export const HIT_STOP = { block: 2, hit: 4, counterHit: 7, heavy: 8, knockout: 30 } as const;

/** Added to a move's own pushback when it fells the victim. */
const KNOCKDOWN_SLIDE = 350;

const HIT_POSES = { high: 'hitHigh', mid: 'hitMid', low: 'hitLow' } as const;
const IMPACT_HEIGHTS = { high: 1480, mid: 1080, low: 300 } as const;
const CROUCHED_CHEST_HEIGHT = 850;
const AIRBORNE_HIP_HEIGHT = 300;
const HALF_BODY_DEPTH = 180;

export function land(state: FightState, contact: Contact): void {
  const { move, kind } = contact;
  const side = opponentOf(contact.attacker);
  const victim = state.fighters[side];
  const damage = kind === 'block' ? 0 : Math.min(victim.health, damageOf(contact, victim));

  const toSurface = HALF_BODY_DEPTH * towards(side);
  victim.impact = {
    tick: state.tick,
    kind,
    victim: side,
    damage,
    x: victim.x + scaled(state.lineX, toSurface),
    y: impactHeight(contact, victim),
    z: victim.z + scaled(state.lineZ, toSurface),
  };
  state.events.push({ kind: 'impact', impact: victim.impact, move: contact.moveIndex });
  victim.pushback = move.pushback;
  victim.rising = 0;

  if (kind === 'block') {
    block(victim, move.level, contact.framesLeft + move.onBlock);
    freeze(state, HIT_STOP.block);
    return;
  }

  victim.health -= damage;
  victim.comboHits++;
  victim.comboDamage += damage;
  const fell = react(victim, contact, resultOf(contact, victim));
  if (fell) state.events.push({ kind: fell, side });
  freeze(state, victim.health === 0 ? HIT_STOP.knockout : fell ? HIT_STOP.heavy : HIT_STOP[kind]);
}

function damageOf({ move, kind }: Contact, victim: Fighter): number {
  let percent = kind === 'counterHit' ? COUNTER_PERCENT : 100;
  if (victim.action === 'airborne') percent = jugglePercent(victim);
  if (victim.action === 'lying') percent = GROUNDED_PERCENT;
  return Math.max(1, divide(move.damage * percent, 100));
}

function resultOf({ move, kind }: Contact, victim: Fighter): HitResult {
  if (victim.health === 0 || victim.comboHits >= COMBO_CAP) return 'knockdown';
  return kind === 'counterHit' ? move.onCounter : move.onHit;
}

function block(victim: Fighter, level: Level, ticks: number): void {
  if (level === 'low') {
    begin(victim, 'crouchBlockstun', 'blockLow', ticks);
  } else {
    begin(victim, 'blockstun', 'blockHigh', ticks);
  }
}

/** Returns how the victim was taken off their feet, if they were. */
function react(victim: Fighter, hit: Contact, result: HitResult): 'launch' | 'knockdown' | null {
  if (victim.action === 'lying') {
    // One hit on the floor, and no more.
    if (victim.health > 0) getUp(victim);
    else victim.action = 'knockedOut';
    return null;
  }
  if (result === 'knockdown') {
    victim.pushback += KNOCKDOWN_SLIDE;
    if (victim.action === 'airborne') juggle(victim, true);
    else knockDown(victim);
    return result;
  }
  if (victim.action === 'airborne') {
    juggle(victim, false);
    return null;
  }
  if (result === 'launch') {
    launch(victim);
    return result;
  }
  const ticks = hit.framesLeft + result;
  if (hit.victimCrouching) begin(victim, 'crouchHitstun', 'hitCrouching', ticks);
  else begin(victim, 'hitstun', HIT_POSES[hit.move.level], ticks);
  return null;
}

function freeze(state: FightState, ticks: number): void {
  state.hitStop = Math.max(state.hitStop, ticks);
}

function impactHeight({ move, victimCrouching }: Contact, victim: Fighter): number {
  if (victim.action === 'airborne') return victim.y + AIRBORNE_HIP_HEIGHT;
  if (victim.action === 'lying') return HALF_BODY_DEPTH;
  return victimCrouching && move.level === 'mid'
    ? CROUCHED_CHEST_HEIGHT
    : IMPACT_HEIGHTS[move.level];
}
