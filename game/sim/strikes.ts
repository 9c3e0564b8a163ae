/** Which move a press asks for, and how strings continue. */
import { begin } from './action.ts';
import { CHORD_TICKS } from './controls.ts';
import { BACK, DOWN, FORWARD, UP } from './input.ts';
import {
  type Kit,
  lastActiveFrame,
  type Move,
  NO_MOVE,
  type Stance,
  totalFrames,
} from './moves.ts';
import type { Fighter } from './state.ts';

/** This early in a jump, a move that is entered with up still comes out. The jump's own waits. */
const TAKE_OFF_TICKS = 5;

/** Starts the move that the buffered press asks for, if there is one. */
export function tryStrike(fighter: Fighter, kit: Kit): boolean {
  fighter.stance = stanceOf(fighter);
  return start(fighter, kit, takePress(fighter, kit, NO_MOVE));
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
  if (controls.pressWaiting && fighter.followUp === NO_MOVE) {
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
  if (move.rage) fighter.rage = 'spent';
  fighter.controls.gesture = 'none';
  return true;
}

function takePress(fighter: Fighter, kit: Kit, after: number): number {
  const index = bestMove(fighter, kit, after);
  if (index !== NO_MOVE) fighter.controls.pressWaiting = false;
  return index;
}

/** Where the fighter stands for a move that is pressed now. */
function stanceOf({ action, controls, rising }: Fighter): Stance {
  if (action === 'lying') return 'grounded';
  if (action === 'jump') return 'jumping';
  const tappedTwice = controls.gesture === 'dash';
  if (action === 'run' || (action === 'dash' && tappedTwice)) return 'running';
  if (action === 'dash' || tappedTwice) return 'dashing';
  return rising > 0 ? 'rising' : 'any';
}

/** Of the moves that the press satisfies, the one that asks for most. */
function bestMove(fighter: Fighter, kit: Kit, after: number): number {
  const current = after === NO_MOVE ? undefined : kit.moves[after];
  const lateBy = current ? fighter.frame - lastActiveFrame(current) : 0;
  let best = NO_MOVE;
  let bestDemand = -1;
  for (let index = 0; index < kit.moves.length; index++) {
    const move = kit.moves[index];
    if (move?.after !== after || lateBy > move.delay || !satisfies(fighter, move)) continue;
    const demand = demandOf(move);
    if (demand > bestDemand) {
      best = index;
      bestDemand = demand;
    }
  }
  return best;
}

function satisfies({ controls, rage, stance, frame }: Fighter, move: Move): boolean {
  const { press, pressDirection } = controls;
  if ((move.buttons & ~press) !== 0 || (move.direction & ~pressDirection) !== 0) return false;
  if (move.rage && rage !== 'raging') return false;
  if (move.after !== NO_MOVE) return true;
  if (stance === 'grounded') return move.stance === stance;
  if (stance === 'jumping') {
    return frame <= TAKE_OFF_TICKS ? (move.direction & UP) !== 0 : move.stance === stance;
  }
  if (move.stance === 'any') return true;
  // Back is still held after blocking a low, so it does not rule out a rising move.
  const otherWays = move.stance === 'rising' ? UP | DOWN : UP | DOWN | BACK;
  if ((pressDirection & otherWays) !== 0) return false;
  return move.stance === stance || (move.stance === 'dashing' && stance === 'running');
}

/** A chord outranks a stance, a run a dash, a stance up or down, and those forward or back. */
function demandOf(move: Move): number {
  const isChord = (move.buttons & (move.buttons - 1)) !== 0;
  return (
    (isChord ? 8 : 0) +
    (move.stance === 'any' ? 0 : move.stance === 'running' ? 5 : 4) +
    (move.direction & (UP | DOWN) ? 2 : 0) +
    (move.direction & (BACK | FORWARD) ? 1 : 0)
  );
}
