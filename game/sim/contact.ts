/** Whether a strike lands in this tick, and as what. */
import { damageOf } from './damage.ts';
import { along, distanceBetween } from './geometry.ts';
import { absorbs, blocks, evades, isCrouching, parries } from './guard.ts';
import { reachesAirborne } from './juggle.ts';
import { isGrounded } from './knockdown.ts';
import { sidewaysOffset } from './line.ts';
import { lastActiveFrame, type Move, moveOf } from './moves.ts';
import type { ImpactKind, Side } from './snapshot.ts';
import { type FightConfig, type Fighter, type FightState, opponentOf } from './state.ts';

/** A target further than this to the side of where the attacker faces has stepped the strike. */
export const LANE_HALF_WIDTH = 230;

/** Whatever the frame data says, a combo ends on this hit. */
export const COMBO_CAP = 12;

/** Taken before either strike is applied, so that two in one tick trade evenly. */
export interface Contact {
  readonly attacker: Side;
  readonly move: Move;
  readonly moveIndex: number;
  readonly kind: Exclude<ImpactKind, 'throw' | 'throwBreak' | 'wallSplat'>;
  /** What it takes if it hits. */
  readonly damage: number;
  readonly victimCrouching: boolean;
}

export function findContact(state: FightState, side: Side, config: FightConfig): Contact | null {
  const attacker = state.fighters[side];
  const move = moveOf(attacker, config.kits[side]);
  if (!move || attacker.landed) return null;
  if (attacker.frame < move.startup || attacker.frame > lastActiveFrame(move)) return null;
  if (!reaches(move, attacker, state.fighters[opponentOf(side)])) return null;
  return contactWith(state, side, move, attacker.move, config);
}

/** For a strike, or a thrown prop, that has reached the opponent. */
export function contactWith(
  state: FightState,
  side: Side,
  move: Move,
  moveIndex: number,
  { kits }: FightConfig,
): Contact | null {
  const attacker = state.fighters[side];
  const victim = state.fighters[opponentOf(side)];
  const victimMove = moveOf(victim, kits[opponentOf(side)]);
  if (!isOpenTo(move, victim, victimMove)) return null;

  const kind = kindOf(move, attacker, victim, victimMove);
  return {
    attacker: side,
    move,
    moveIndex,
    kind,
    damage: damageOf(move, attacker, victim, kind === 'counterHit'),
    victimCrouching: isCrouching(victim, victimMove),
  };
}

export function reaches(move: Move, attacker: Fighter, victim: Fighter): boolean {
  return (
    distanceBetween(attacker, victim) <= move.reach &&
    Math.abs(sidewaysOffset(attacker, victim)) <= LANE_HALF_WIDTH &&
    along(victim.x - attacker.x, victim.z - attacker.z, attacker.facingX, attacker.facingZ) > 0
  );
}

function isOpenTo(move: Move, victim: Fighter, victimMove: Move | undefined): boolean {
  if (victim.comboHits >= COMBO_CAP) return false;
  if (isGrounded(victim)) return move.hitsGrounded;
  switch (victim.action) {
    case 'knockedBack':
    case 'falling':
    case 'jolted':
    case 'getUp':
    case 'backRoll':
    case 'techRollLeft':
    case 'techRollRight':
      return false;
    case 'splatted':
      return move.level !== 'throw';
    case 'airborne':
      return reachesAirborne(move.level, victim.y);
    default:
      return !evades(victim, victimMove, move.level);
  }
}

function kindOf(
  move: Move,
  attacker: Fighter,
  victim: Fighter,
  victimMove: Move | undefined,
): Contact['kind'] {
  if (move.level === 'throw') return 'grab';
  if (blocks(victim, move)) return 'block';
  if (parries(victim, move.level)) return 'parry';
  if (victimMove === undefined) return 'hit';
  // Armour does not stop the blow that finishes a fighter.
  const survives = damageOf(move, attacker, victim, false) < victim.health;
  if (survives && absorbs(victim, victimMove, move.level)) return 'armour';
  return victim.frame <= lastActiveFrame(victimMove) ? 'counterHit' : 'punish';
}
