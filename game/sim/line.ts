/** The line between the fighters, and the two things that turn with it: facing and the screen. */
import { across, divide, isNoLonger, lengthOf, turned } from './geometry.ts';
import { type Kit, lastActiveFrame, type Move, moveOf } from './moves.ts';
import { DIRECTION_UNIT, type Side } from './snapshot.ts';
import { type Fighter, type FightState, opponentOf } from './state.ts';

/** Between centres: two bodies, and room for their guards. */
export const CLOSEST_DISTANCE = 700;

/** About 14° a tick. */
const FACING_STEP = 4000;
/** The axis makes up one part in this many of its lag each tick. */
const AXIS_EASING = 7;
const LEAST_AXIS_STEP = 24;
/** About 2.5° a tick. The camera stands metres away, and would whip round with more. */
const MOST_AXIS_STEP = 720;

export function facesRight(state: Readonly<FightState>, side: Side): boolean {
  const firstIsLeft = state.lineX * state.axisX + state.lineZ * state.axisZ >= 0;
  return firstIsLeft === (side === 0);
}

/** Times the line, the direction from this fighter to the other. */
export function towards(side: Side): 1 | -1 {
  return side === 0 ? 1 : -1;
}

/** How far the target stands to the right of where the attacker faces. */
export function sidewaysOffset(attacker: Readonly<Fighter>, target: Readonly<Fighter>): number {
  return across(target.x - attacker.x, target.z - attacker.z, attacker.facingX, attacker.facingZ);
}

/** Returns its length. */
export function redrawLine(state: FightState): number {
  const { fighters } = state;
  const x = fighters[1].x - fighters[0].x;
  const z = fighters[1].z - fighters[0].z;
  const length = lengthOf(x, z);
  if (length === 0) return 0;
  state.lineX = divide(x * DIRECTION_UNIT, length);
  state.lineZ = divide(z * DIRECTION_UNIT, length);
  return length;
}

/** The axis follows whichever end of the line is nearer, so crossing over never flips it. */
export function turnAxis(state: FightState): void {
  const sign = facesRight(state, 0) ? 1 : -1;
  const x = (state.lineX * sign) | 0;
  const z = (state.lineZ * sign) | 0;
  if (isNoLonger(x - state.axisX, z - state.axisZ, LEAST_AXIS_STEP)) {
    state.axisX = x;
    state.axisZ = z;
    return;
  }
  const lag = lengthOf(x - state.axisX, z - state.axisZ);
  const step = Math.min(Math.max(LEAST_AXIS_STEP, divide(lag, AXIS_EASING)), MOST_AXIS_STEP);
  const axis = turned(state.axisX, state.axisZ, x, z, step);
  state.axisX = axis.x;
  state.axisZ = axis.z;
}

/** A move that opens a string starts out straight at the opponent. */
export function aim(state: FightState, side: Side): void {
  const fighter = state.fighters[side];
  fighter.facingX = (state.lineX * towards(side)) | 0;
  fighter.facingZ = (state.lineZ * towards(side)) | 0;
}

/** Fighters turn to each other, except on the floor and in a strike that does not track. */
export function turnFighter(state: FightState, side: Side, kit: Kit): void {
  const fighter = state.fighters[side];
  const x = (state.lineX * towards(side)) | 0;
  const z = (state.lineZ * towards(side)) | 0;
  if (x === fighter.facingX && z === fighter.facingZ) return;
  if (fighter.action === 'lying' || fighter.action === 'knockedOut') return;
  const move = moveOf(fighter, kit);
  if (move && !fighter.landed && !tracks(move, fighter, state.fighters[opponentOf(side)])) return;
  turnTowards(fighter, x, z);
}

/** One tick's turn towards a unit direction. */
export function turnTowards(fighter: Fighter, x: number, z: number): void {
  const facing = isNoLonger(x - fighter.facingX, z - fighter.facingZ, FACING_STEP)
    ? { x, z }
    : turned(fighter.facingX, fighter.facingZ, x, z, FACING_STEP);
  fighter.facingX = facing.x;
  fighter.facingZ = facing.z;
}

function tracks(move: Move, attacker: Fighter, target: Fighter): boolean {
  if (attacker.frame > lastActiveFrame(move)) return false;
  // A step to the target's own left takes it to the attacker's right.
  const offset = sidewaysOffset(attacker, target);
  if (move.tracks === 'left') return offset > 0;
  return move.tracks === 'right' ? offset < 0 : move.tracks === 'both';
}
