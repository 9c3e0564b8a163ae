/** One sixtieth of a second of a match. */
import { act } from './act.ts';
import { moveBodies } from './bodies.ts';
import { carry, looksAway } from './carrying.ts';
import { findContact } from './contact.ts';
import { readControls } from './controls.ts';
import { copyState } from './copy.ts';
import { NO_PROP } from './furniture.ts';
import { land } from './hit.ts';
import { type Input, NEUTRAL } from './input.ts';
import { facesRight, turnAxis, turnFighter } from './line.ts';
import { flyProps } from './projectiles.ts';
import { referee } from './rounds.ts';
import type { Side } from './snapshot.ts';
import type { FightConfig, FightState } from './state.ts';
import { isFrozen, passTime, slowForClash } from './tempo.ts';
import { breakThrow, wrestle } from './throws.ts';

/** Long enough for any blend between poses, and small enough for a byte. */
const MOST_POSE_TICKS = 255;

/** Changes none of its arguments: every rule works on a copy, which is then returned. */
export function tick(
  before: Readonly<FightState>,
  inputs: readonly [Input, Input],
  config: FightConfig,
): FightState {
  const state = copyState(before);
  const frozen = isFrozen(state);
  listen(state, 0, inputs[0], frozen);
  listen(state, 1, inputs[1], frozen);
  state.tick++;
  state.phaseTicks++;

  passTime(state);
  if (frozen) return state;

  wrestle(state, 0, config);
  wrestle(state, 1, config);
  act(state, 0, config.kits[0], config.stage);
  act(state, 1, config.kits[1], config.stage);
  moveBodies(state, config);
  if (!looksAway(state.fighters[0])) turnFighter(state, 0, config.kits[0]);
  if (!looksAway(state.fighters[1])) turnFighter(state, 1, config.kits[1]);
  turnAxis(state);
  if (state.phase === 'fight') exchangeStrikes(state, config);
  if (state.flyingProps !== 0) flyProps(state, config);
  if (state.fighters[0].holding !== NO_PROP) carry(state, 0, config.stage);
  if (state.fighters[1].holding !== NO_PROP) carry(state, 1, config.stage);
  return referee(state, config);
}

/** What goes on even while the fight is frozen. */
export function listen(state: FightState, side: Side, input: Input, frozen: boolean): void {
  const fighter = state.fighters[side];
  const heard = state.phase === 'fight' ? input : NEUTRAL;
  readControls(fighter.controls, heard, facesRight(state, side), frozen);
  if (fighter.poseTicks < MOST_POSE_TICKS) fighter.poseTicks++;
}

function exchangeStrikes(state: FightState, config: FightConfig): void {
  const first = findContact(state, 0, config);
  const second = findContact(state, 1, config);
  if (first) state.fighters[0].landed = true;
  if (second) state.fighters[1].landed = true;
  if (first?.kind === 'grab' && second?.kind === 'grab') {
    breakThrow(state, 0, first.moveIndex);
    breakThrow(state, 1, second.moveIndex);
    return;
  }
  // Two strikes trade, and a strike beats a throw.
  if (first && !(second && first.kind === 'grab')) land(state, first, config);
  if (second && !(first && second.kind === 'grab')) land(state, second, config);
  slowForClash(state, config);
}
