/** Whether a strike lands in this tick, and as what. */
import { along, distanceBetween } from './geometry.ts';
import { blocks, evades, isCrouching } from './guard.ts';
import { reachesAirborne } from './juggle.ts';
import { sidewaysOffset } from './line.ts';
import { lastActiveFrame, type Move, moveOf } from './moves.ts';
import type { ImpactSnapshot, Side } from './snapshot.ts';
import { type FightConfig, type Fighter, type FightState, opponentOf } from './state.ts';

/** A target further than this to the side of where the attacker faces has stepped the strike. */
export const LANE_HALF_WIDTH = 230;

/** Whatever the frame data says, a combo ends on this hit. */
export const COMBO_CAP = 7;

/** Taken before either strike is applied, so that two in one tick trade evenly. */
export interface Contact {
  readonly attacker: Side;
  readonly move: Move;
  readonly moveIndex: number;
  readonly kind: ImpactSnapshot['kind'];
  /** Ticks until the attacker is free again. */
  readonly framesLeft: number;
  readonly victimCrouching: boolean;
}

export function findContact(state: FightState, side: Side, { kits }: FightConfig): Contact | null {
  const attacker = state.fighters[side];
  const move = moveOf(attacker, kits[side]);
  if (!move || attacker.landed) return null;
  if (attacker.frame < move.startup || attacker.frame > lastActiveFrame(move)) return null;

  const victim = state.fighters[opponentOf(side)];
  const victimMove = moveOf(victim, kits[opponentOf(side)]);
  if (!reaches(move, attacker, victim) || !isOpenTo(move, victim, victimMove)) return null;

  const interrupts = victimMove !== undefined && victim.frame <= lastActiveFrame(victimMove);
  return {
    attacker: side,
    move,
    moveIndex: attacker.move,
    kind: blocks(victim, move.level) ? 'block' : interrupts ? 'counterHit' : 'hit',
    framesLeft: attacker.duration - attacker.frame,
    victimCrouching: isCrouching(victim, victimMove),
  };
}

function reaches(move: Move, attacker: Fighter, victim: Fighter): boolean {
  return (
    distanceBetween(attacker, victim) <= move.reach &&
    Math.abs(sidewaysOffset(attacker, victim)) <= LANE_HALF_WIDTH &&
    along(victim.x - attacker.x, victim.z - attacker.z, attacker.facingX, attacker.facingZ) > 0
  );
}

function isOpenTo(move: Move, victim: Fighter, victimMove: Move | undefined): boolean {
  if (victim.comboHits >= COMBO_CAP) return false;
  switch (victim.action) {
    case 'falling':
    case 'getUp':
      return false;
    case 'lying':
      return move.hitsGrounded;
    case 'airborne':
      return reachesAirborne(move.level, victim.y);
    default:
      return !evades(victim, victimMove, move.level);
  }
}
