/** Throws: the grab, the victim's one try at breaking it, and the slam. */
import { begin, isOver } from './action.ts';
import { CHORD_TICKS } from './controls.ts';
import { addToCombo, damageOf, hurt } from './damage.ts';
import { distanceBetween, scaled } from './geometry.ts';
import { freeze, HIT_STOP, impactOn, mark } from './impacts.ts';
import { ONE, TWO } from './input.ts';
import { CLOSEST_DISTANCE } from './line.ts';
import { type Move, NO_MOVE, type Throw } from './moves.ts';
import { PHASE_UNIT, THROW_IMPACT_PHASE, type ThrowStyle } from './poses.ts';
import type { Side } from './snapshot.ts';
import { type Stage, slide } from './stage.ts';
import { type FightConfig, type Fighter, type FightState, opponentOf } from './state.ts';

export const BREAK_TICKS = 20;
export const THROW_TICKS = 72;
const IMPACT_TICK = (THROW_TICKS * THROW_IMPACT_PHASE) / PHASE_UNIT;
const PARTING = { ticks: 24, pushback: 220 } as const;
const PULL_SPEED = 40;
const GRAB_HEIGHT = 1350;
/** Where each throw's blow falls: on the head, or on the floor. */
const BLOW_HEIGHTS: Readonly<Record<ThrowStyle, number>> = {
  gutPunches: 1400,
  headbutt: 1400,
  legReap: 150,
  climbingKick: 1400,
  bodySlam: 150,
  chokeslam: 150,
  powerbomb: 150,
  spinebuster: 150,
};

export function grab(state: FightState, side: Side, moveIndex: number): void {
  const thrower = state.fighters[side];
  const victim = state.fighters[opponentOf(side)];
  begin(thrower, 'grabbing', 'grabbing', BREAK_TICKS);
  begin(victim, 'grabbed', 'grabbed', BREAK_TICKS);
  thrower.grip = moveIndex;
  thrower.pushback = 0;
  victim.pushback = 0;
  victim.triedBreak = false;
  victim.controls.pressWaiting = false;
  mark(state, impactOn(state, opponentOf(side), 'grab', 0, GRAB_HEIGHT), moveIndex);
}

/** Carries on the throw that this side has hold of, if any. */
export function wrestle(state: FightState, side: Side, config: FightConfig): void {
  const thrower = state.fighters[side];
  if (thrower.grip === NO_MOVE) return;
  const move = config.kits[side].moves[thrower.grip];
  if (!move?.throw) return;
  if (thrower.action === 'grabbing') hold(state, side, move.throw, config.stage);
  else if (thrower.frame + 1 === IMPACT_TICK) slam(state, side, move, move.throw, config);
  else if (isOver(thrower)) thrower.grip = NO_MOVE;
}

/** Both are free again in the same tick. */
export function breakThrow(state: FightState, side: Side, moveIndex: number): void {
  const thrower = state.fighters[side];
  const escaper = state.fighters[opponentOf(side)];
  thrower.grip = NO_MOVE;
  thrower.pushback = PARTING.pushback;
  escaper.pushback = PARTING.pushback;
  begin(thrower, 'parting', 'throwBroken', PARTING.ticks);
  begin(escaper, 'parting', 'breakingThrow', PARTING.ticks);
  mark(state, impactOn(state, side, 'throwBreak', 0, GRAB_HEIGHT), moveIndex);
  freeze(state, HIT_STOP.throwBreak);
}

function hold(state: FightState, side: Side, { style, breakWith }: Throw, stage: Stage): void {
  const thrower = state.fighters[side];
  const victim = state.fighters[opponentOf(side)];
  if (takeBreakTry(victim) === breakWith) {
    breakThrow(state, side, thrower.grip);
  } else if (isOver(thrower)) {
    begin(thrower, 'throwing', `throw.${style}`, THROW_TICKS);
    begin(victim, 'thrown', `thrown.${style}`, THROW_TICKS);
  } else {
    const step = Math.min(PULL_SPEED, distanceBetween(thrower, victim) - CLOSEST_DISTANCE);
    slide(stage, thrower, scaled(thrower.facingX, step), scaled(thrower.facingZ, step));
  }
}

/** The punches of the victim's first try, once it can no longer become a chord. Otherwise 0. */
function takeBreakTry(victim: Fighter): number {
  const { controls } = victim;
  const punches = controls.press & (ONE | TWO);
  if (victim.triedBreak || !controls.pressWaiting || punches === 0) return 0;
  if (controls.pressAge < CHORD_TICKS) return 0;
  victim.triedBreak = true;
  controls.pressWaiting = false;
  return punches;
}

function slam(
  state: FightState,
  side: Side,
  move: Move,
  { style }: Throw,
  { kits }: FightConfig,
): void {
  const thrower = state.fighters[side];
  const other = opponentOf(side);
  const victim = state.fighters[other];
  // The round may have run out of time since the grab.
  const damage = state.phase === 'fight' ? damageOf(move, thrower, victim, false) : 0;
  hurt(victim, kits[other], damage);
  addToCombo(victim, damage);
  mark(state, impactOn(state, other, 'throw', damage, BLOW_HEIGHTS[style]), thrower.grip);
  state.events.push({ kind: 'knockdown', side: other });
  freeze(state, victim.health === 0 ? HIT_STOP.knockout : HIT_STOP.throw);
}
