/** Which move a press asks for, and how strings continue. */
import { begin } from './action.ts';
import { CHORD_TICKS } from './controls.ts';
import { BACK, DOWN, FORWARD, UP } from './input.ts';
import { type Kit, lastActiveFrame, type Move, NO_MOVE, totalFrames } from './moves.ts';
import type { Fighter } from './state.ts';

/** A follow-up may be asked for until this many frames after the active ones. */
export const STRING_WINDOW = 8;

/** Starts the move that the buffered press asks for, if there is one. */
export function tryStrike(fighter: Fighter, kit: Kit): boolean {
  return fighter.controls.pressWaiting && start(fighter, kit, takePress(fighter, kit, NO_MOVE));
}

/** Lets a strike turn into a chord or go on as a string. */
export function continueStrike(fighter: Fighter, kit: Kit, move: Move): void {
  const { controls, frame } = fighter;
  if (controls.pressWaiting && frame <= CHORD_TICKS && move.after === NO_MOVE) {
    const isChord = controls.press !== move.buttons && (controls.press & move.buttons) !== 0;
    const chord = isChord ? bestMove(fighter, kit, NO_MOVE) : NO_MOVE;
    if (kit.moves[chord]?.buttons === controls.press) {
      controls.pressWaiting = false;
      start(fighter, kit, chord);
      return;
    }
  }
  const inWindow = frame <= lastActiveFrame(move) + STRING_WINDOW;
  if (controls.pressWaiting && inWindow && fighter.followUp === NO_MOVE) {
    fighter.followUp = takePress(fighter, kit, fighter.move);
  }
  if (frame >= lastActiveFrame(move)) start(fighter, kit, fighter.followUp);
}

function start(fighter: Fighter, kit: Kit, index: number): boolean {
  const move = index === NO_MOVE ? undefined : kit.moves[index];
  if (!move) return false;
  begin(fighter, 'strike', move.pose, totalFrames(move));
  fighter.move = index;
  fighter.rising = 0;
  fighter.controls.gesture = 'none';
  return true;
}

function takePress(fighter: Fighter, kit: Kit, after: number): number {
  const index = bestMove(fighter, kit, after);
  if (index !== NO_MOVE) fighter.controls.pressWaiting = false;
  return index;
}

/** Of the moves that the press satisfies, the one that asks for most. */
function bestMove(fighter: Fighter, kit: Kit, after: number): number {
  let best = NO_MOVE;
  let bestDemand = -1;
  for (let index = 0; index < kit.moves.length; index++) {
    const move = kit.moves[index];
    if (move?.after !== after || !satisfies(fighter, move)) continue;
    const demand = demandOf(move);
    if (demand > bestDemand) {
      best = index;
      bestDemand = demand;
    }
  }
  return best;
}

function satisfies(fighter: Fighter, move: Move): boolean {
  const { press, pressDirection, gesture } = fighter.controls;
  if ((move.buttons & ~press) !== 0 || (move.direction & ~pressDirection) !== 0) return false;
  if (move.stance === 'any') return true;
  if ((pressDirection & (UP | DOWN)) !== 0) return false;
  if (move.stance === 'rising') return fighter.rising > 0;
  return fighter.action === 'dash' || gesture === 'dash';
}

/** A chord outranks a stance, a stance up or down, and those forward or back. */
function demandOf(move: Move): number {
  const isChord = (move.buttons & (move.buttons - 1)) !== 0;
  return (
    (isChord ? 8 : 0) +
    (move.stance === 'any' ? 0 : 4) +
    (move.direction & (UP | DOWN) ? 2 : 0) +
    (move.direction & (BACK | FORWARD) ? 1 : 0)
  );
}
