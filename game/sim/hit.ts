/** What a strike does when it lands: damage, stun, pushback and hit-stop. */
import { begin } from './action.ts';
import { COMBO_CAP, type Contact } from './contact.ts';
import { addToCombo, hurt } from './damage.ts';
import { mayRecover } from './guard.ts';
import { freeze, HALF_BODY_DEPTH, HIT_STOP, impactOn, mark } from './impacts.ts';
import { juggle, launch, trip } from './juggle.ts';
import { endCombo, isGrounded, jolt, knockBack, knockDown } from './knockdown.ts';
import { type HitResult, type Move, totalFrames } from './moves.ts';
import type { PoseId } from './poses.ts';
import { type FightConfig, type Fighter, type FightState, opponentOf } from './state.ts';
import { grab } from './throws.ts';
import { hitAtWall } from './walls.ts';

export const PARRY_RECOVERY_TICKS = 18;

const IMPACT_HEIGHTS = { high: 1480, mid: 1080, low: 300, throw: 1350 } as const;
const CROUCHED_CHEST_HEIGHT = 850;
const AIRBORNE_HIP_HEIGHT = 300;

export function land(state: FightState, contact: Contact, { kits }: FightConfig): void {
  const { attacker, move, moveIndex, kind } = contact;
  const side = opponentOf(attacker);
  const victim = state.fighters[side];
  if (kind === 'grab') {
    grab(state, attacker, moveIndex);
    return;
  }
  freeze(state, HIT_STOP[kind]);
  const height = impactHeight(contact, victim);
  if (kind === 'parry') {
    mark(state, impactOn(state, attacker, kind, 0, height), moveIndex);
    begin(victim, 'parry', 'lowParry', PARRY_RECOVERY_TICKS);
    trip(state.fighters[attacker]);
    victim.rising = 0;
    return;
  }

  if (mayRecover(victim, move)) endCombo(victim);
  const damage = kind === 'block' ? 0 : contact.damage;
  mark(state, impactOn(state, side, kind, damage, height), moveIndex);
  hurt(victim, kits[side], damage);
  if (kind === 'armour') return;

  victim.pushback = move.pushback;
  victim.rising = 0;
  if (kind === 'block') {
    block(victim, move);
    return;
  }

  addToCombo(victim, damage);
  const fell = react(victim, contact);
  if (fell) state.events.push({ kind: fell, side });
  if (fell) freeze(state, HIT_STOP.heavy);
  if (victim.health === 0) freeze(state, HIT_STOP.knockout);
}

/** Counted from the first active frame, so a strike that lands on a later one gains the difference. */
function stunTicks(move: Move, advantage: number): number {
  return totalFrames(move) - move.startup + advantage;
}

function block(victim: Fighter, move: Move): void {
  const ticks = stunTicks(move, move.onBlock);
  if (move.level === 'low') begin(victim, 'crouchBlockstun', 'blockLow', ticks);
  else begin(victim, 'blockstun', 'blockHigh', ticks);
}

/** Returns how the victim was sent up or down, if they were. */
function react(victim: Fighter, hit: Contact): 'launch' | 'knockdown' | null {
  const { move } = hit;
  const result = resultOf(hit);
  const isLast = victim.health === 0 || victim.comboHits >= COMBO_CAP;

  if (isGrounded(victim)) {
    jolt(victim);
    return null;
  }
  if (victim.action === 'splatted') {
    hitAtWall(victim, result, isLast);
    return victim.action === 'splatted' ? null : 'knockdown';
  }
  if (victim.action === 'airborne' || victim.y > 0) {
    juggle(victim, move, result, isLast);
    if (victim.action !== 'airborne') return 'knockdown';
    return victim.pose === 'spun' ? 'launch' : null;
  }

  if (result === 'knockback') {
    knockBack(victim);
    return 'knockdown';
  }
  if (result === 'knockdown' || isLast) {
    knockDown(victim, move.level);
    return 'knockdown';
  }
  if (result === 'launch') {
    launch(victim);
    return 'launch';
  }
  const ticks = stunTicks(move, result);
  if (hit.victimCrouching) begin(victim, 'crouchHitstun', 'hitCrouching', ticks);
  else begin(victim, 'hitstun', hitPose(hit), ticks);
  return null;
}

function resultOf({ move, kind, victimCrouching }: Contact): HitResult {
  if (kind === 'counterHit') return move.onCounter;
  return victimCrouching ? move.onCroucher : move.onHit;
}

function hitPose({ move, kind }: Contact): PoseId {
  if (move.level === 'low') return 'hitLow';
  if (move.level === 'mid') return kind === 'counterHit' ? 'staggerMid' : 'hitMid';
  return kind === 'counterHit' ? 'staggerHigh' : 'hitHigh';
}

function impactHeight({ move, victimCrouching }: Contact, victim: Fighter): number {
  if (victim.action === 'airborne') return victim.y + AIRBORNE_HIP_HEIGHT;
  if (isGrounded(victim)) return HALF_BODY_DEPTH;
  return victimCrouching && move.level === 'mid'
    ? CROUCHED_CHEST_HEIGHT
    : IMPACT_HEIGHTS[move.level];
}
