/** What a fighter does in one tick, before anybody moves or is hit. */
import { begin, isFree, isOver, playFrame, UNTIL_CHANGED } from './action.ts';
import { tryHandling } from './carrying.ts';
import {
  chooseFootwork,
  continueBackdash,
  continueDash,
  continueRun,
  continueSidestep,
  continueSidewalk,
  RISING_TICKS,
} from './footwork.ts';
import { NO_PROP } from './furniture.ts';
import { freeze, HIT_STOP } from './impacts.ts';
import {
  chooseWakeUp,
  endCombo,
  getUp,
  lieAfterJolt,
  lieDown,
  MIN_LYING_TICKS,
  techRollOrLie,
} from './knockdown.ts';
import { aim, facesRight } from './line.ts';
import { type Kit, moveOf } from './moves.ts';
import type { Side } from './snapshot.ts';
import type { Stage } from './stage.ts';
import { type Fighter, type FightState, opponentOf } from './state.ts';
import { continueStrike, tryStrike } from './strikes.ts';
import { slump } from './walls.ts';

export function act(state: FightState, side: Side, kit: Kit, stage: Stage): void {
  const fighter = state.fighters[side];
  if (fighter.rising > 0) fighter.rising--;
  if (isOver(fighter)) finish(state, side);
  if (canWakeUp(fighter)) endCombo(fighter);

  if (fighter.controls.pressWaiting && state.props.length > 0) tryHandling(state, side, kit, stage);

  const move = moveOf(fighter, kit);
  if (move) continueStrike(fighter, kit, move);
  else if (wantsToStrike(fighter) && tryStrike(fighter, kit)) aim(state, side);
  else steer(state, side);

  if (fighter.frame === 0 && fighter.action === 'strike') {
    state.events.push({ kind: 'strike', side, move: fighter.move });
    if (moveOf(fighter, kit)?.rage) freeze(state, HIT_STOP.rageMove);
  }
  playFrame(fighter, kit);
}

function canWakeUp({ action, frame }: Fighter): boolean {
  return action === 'lying' && frame >= MIN_LYING_TICKS;
}

function wantsToStrike(fighter: Fighter): boolean {
  if (!fighter.controls.pressWaiting || fighter.holding !== NO_PROP) return false;
  return isFree(fighter) || fighter.action === 'jump' || canWakeUp(fighter);
}

/** Follows the directions, as far as the action allows. */
function steer(state: FightState, side: Side): void {
  const fighter = state.fighters[side];
  switch (fighter.action) {
    case 'stand':
    case 'walkForward':
    case 'walkBack':
    case 'crouch':
      chooseFootwork(fighter, facesRight(state, side));
      break;
    case 'dash':
      continueDash(fighter, state.fighters[opponentOf(side)], facesRight(state, side));
      break;
    case 'run':
      continueRun(fighter, state.fighters[opponentOf(side)], facesRight(state, side));
      break;
    case 'backdash':
      continueBackdash(fighter, facesRight(state, side));
      break;
    case 'sidestepLeft':
    case 'sidestepRight':
      continueSidestep(fighter, facesRight(state, side));
      break;
    case 'sidewalkLeft':
    case 'sidewalkRight':
      continueSidewalk(fighter, facesRight(state, side));
      break;
    case 'lying':
      if (!canWakeUp(fighter)) break;
      if (state.phase === 'fight') chooseWakeUp(fighter);
      else getUp(fighter);
      break;
  }
}

/** What comes after an action that has run its course. */
function finish(state: FightState, side: Side): void {
  const fighter = state.fighters[side];
  switch (fighter.action) {
    case 'knockedOut':
    case 'posing':
      break;
    case 'airborne':
    case 'knockedBack':
      techRollOrLie(fighter, facesRight(state, side));
      break;
    case 'splatted':
      slump(fighter);
      break;
    case 'falling':
    case 'thrown':
      lieDown(fighter);
      break;
    case 'jolted':
      lieAfterJolt(fighter);
      break;
    case 'lying':
      getUp(fighter);
      break;
    case 'crouchBlockstun':
    case 'crouchHitstun':
      fighter.rising = RISING_TICKS;
      standUp(fighter);
      break;
    default:
      standUp(fighter);
  }
}

function standUp(fighter: Fighter): void {
  endCombo(fighter);
  begin(fighter, 'stand', 'idle', UNTIL_CHANGED);
}
