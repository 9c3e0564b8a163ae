/** Ticks in which the fight stands still: hit-stop, and slow motion on a close finish. */
import { damageOf, isNearlyBeaten } from './damage.ts';
import { distanceBetween } from './geometry.ts';
import { type Move, moveOf } from './moves.ts';
import type { FightConfig, Fighter, FightState } from './state.ts';

/** In slow motion, each frame takes this many ticks. */
export const SLOWDOWN = 4;

/** Two strikes race when both are this near to landing. The slow motion outlasts the later. */
const CLASH = { withinFrames: 9, framesAfter: 4 } as const;
const KNOCKOUT_FRAMES = 26;

/** Whether the coming tick will leave everything but the controls as it is. */
export function isFrozen({ hitStop, slowTicksLeft }: Readonly<FightState>): boolean {
  return hitStop > 0 || (slowTicksLeft > 0 && slowTicksLeft % SLOWDOWN !== 1);
}

export function passTime(state: FightState): void {
  if (state.hitStop > 0) {
    state.hitStop--;
  } else if (state.slowTicksLeft > 0) {
    state.slowTicksLeft--;
    state.slowTicks = state.slowTicksLeft > 0 ? state.slowTicks + 1 : 0;
  }
}

export function ticksIntoSlowFrame({ slowTicksLeft }: Readonly<FightState>): number {
  return (SLOWDOWN - (slowTicksLeft % SLOWDOWN)) % SLOWDOWN;
}

/** Two nearly beaten fighters strike at once, and one of the strikes would end it. */
export function slowForClash(state: FightState, config: FightConfig): void {
  if (state.slowTicksLeft > 0 || !isClose(state, config)) return;
  const [first, second] = state.fighters;
  const firstMove = moveOf(first, config.kits[0]);
  const secondMove = moveOf(second, config.kits[1]);
  if (!firstMove || !secondMove) return;
  if (!isImminent(firstMove, first, second) || !isImminent(secondMove, second, first)) return;
  if (!isLethal(firstMove, first, second) && !isLethal(secondMove, second, first)) return;
  const frames = Math.max(firstMove.startup - first.frame, secondMove.startup - second.frame);
  state.slowTicksLeft = SLOWDOWN * (frames + CLASH.framesAfter);
}

export function slowForKnockout(state: FightState, config: FightConfig): void {
  if (isClose(state, config)) state.slowTicksLeft = SLOWDOWN * KNOCKOUT_FRAMES;
}

function isClose({ fighters }: FightState, { kits }: FightConfig): boolean {
  return isNearlyBeaten(fighters[0], kits[0]) && isNearlyBeaten(fighters[1], kits[1]);
}

function isImminent(move: Move, attacker: Fighter, target: Fighter): boolean {
  const frames = move.startup - attacker.frame;
  const isInRange = distanceBetween(attacker, target) <= move.reach + move.advance;
  return frames > 0 && frames <= CLASH.withinFrames && isInRange;
}

function isLethal(move: Move, attacker: Fighter, target: Fighter): boolean {
  return damageOf(move, attacker, target, true) === target.health;
}
