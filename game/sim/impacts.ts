/** What every blow leaves behind: a mark for the picture, and a moment's freeze. */
import { scaled } from './geometry.ts';
import { towards } from './line.ts';
import { NO_MOVE } from './moves.ts';
import type { ImpactKind, ImpactSnapshot, Side } from './snapshot.ts';
import type { FightState } from './state.ts';

export const HIT_STOP = {
  grab: 0,
  block: 2,
  /** A body that is knocked through a prop. */
  crash: 3,
  hit: 4,
  punish: 4,
  armour: 6,
  throwBreak: 6,
  wallSplat: 6,
  counterHit: 7,
  parry: 8,
  throw: 8,
  /** A launch, an extender or a knockdown. */
  heavy: 8,
  rageMove: 24,
  knockout: 30,
} as const;

export const HALF_BODY_DEPTH = 180;

export function freeze(state: FightState, ticks: number): void {
  state.hitStop = Math.max(state.hitStop, ticks);
}

/** `move` is the index of the move that it is about, in its owner's kit. */
export function mark(state: FightState, impact: ImpactSnapshot, move: number = NO_MOVE): void {
  state.fighters[impact.victim].impact = impact;
  state.events.push({ kind: 'impact', impact, move });
}

/** An impact on the side of the victim that faces the opponent. */
export function impactOn(
  state: Readonly<FightState>,
  victim: Side,
  kind: ImpactKind,
  damage: number,
  height: number,
): ImpactSnapshot {
  const { x, z } = state.fighters[victim];
  const toSurface = HALF_BODY_DEPTH * towards(victim);
  return {
    tick: state.tick,
    kind,
    victim,
    damage,
    x: x + scaled(state.lineX, toSurface),
    y: height,
    z: z + scaled(state.lineZ, toSurface),
  };
}
