/** Moving the two bodies: under their own power, pushed by strikes, and out of each other. */
import { endsOnFeet } from './action.ts';
import { fall, isInTheAir } from './flight.ts';
import { along, divide, scaled } from './geometry.ts';
import { CLOSEST_DISTANCE, redrawLine, towards } from './line.ts';
import { type Kit, type Move, moveOf } from './moves.ts';
import type { Side } from './snapshot.ts';
import { forwardSpeed, rightwardSpeed } from './speeds.ts';
import { type Stage, slide } from './stage.ts';
import { type FightConfig, type FightState, opponentOf } from './state.ts';
import { meetWall } from './walls.ts';
import { meetProps } from './wreckage.ts';

/** On the floor, pushback spends one part in this many of what is left each tick. */
const PUSHBACK_EASING = 7;
const FASTEST_PUSHBACK = 120;

export function moveBodies(state: FightState, { stage, kits }: FightConfig): void {
  travel(state, 0, kits[0], stage);
  travel(state, 1, kits[1], stage);
  recoil(state, 0, stage);
  recoil(state, 1, stage);
  if (state.standingProps !== 0) {
    meetProps(state, 0, stage);
    meetProps(state, 1, stage);
  }
  const overlap = CLOSEST_DISTANCE - redrawLine(state);
  if (overlap > 0) separate(state, overlap, stage);
}

/** Under their own power. */
export function travel(state: FightState, side: Side, kit: Kit, stage: Stage): void {
  const fighter = state.fighters[side];
  if (isInTheAir(fighter)) fall(fighter);
  const move = moveOf(fighter, kit);
  if (move) {
    const step = lunge(move, fighter.frame) + fighter.drift;
    if (step === 0) return;
    slide(stage, fighter, scaled(fighter.facingX, step), scaled(fighter.facingZ, step));
    return;
  }
  const forward = forwardSpeed(fighter, kit) * towards(side);
  const rightward = rightwardSpeed(fighter) * towards(side);
  if (forward === 0 && rightward === 0) return;
  const x = scaled(state.lineX, forward) - scaled(state.lineZ, rightward);
  const z = scaled(state.lineZ, forward) + scaled(state.lineX, rightward);
  slide(stage, fighter, x, z);
}

/** A move's advance is spread evenly over its startup. */
function lunge({ advance, startup }: Move, frame: number): number {
  if (frame > startup) return 0;
  return divide(advance * frame, startup) - divide(advance * (frame - 1), startup);
}

/** Where the stage stops the pushback of a fighter on their feet, the attacker takes it instead. */
function recoil(state: FightState, side: Side, stage: Stage): void {
  const fighter = state.fighters[side];
  if (fighter.pushback === 0) return;
  const flying = isInTheAir(fighter);
  const parts = flying ? fighter.duration - fighter.frame + 1 : PUSHBACK_EASING;
  const step = Math.min(FASTEST_PUSHBACK, Math.ceil(fighter.pushback / parts));
  fighter.pushback -= step;
  const stopped = retreat(state, side, step, stage);
  if (stopped === 0) return;
  if (endsOnFeet(fighter.action)) retreat(state, opponentOf(side), stopped, stage);
  else meetWall(state, side, stage);
}

function separate(state: FightState, overlap: number, stage: Stage): void {
  const half = divide(overlap, 2);
  const firstStopped = retreat(state, 0, half, stage);
  const secondStopped = retreat(state, 1, half, stage);
  retreat(state, 0, secondStopped, stage);
  retreat(state, 1, firstStopped, stage);
  redrawLine(state);
}

/** Moves a fighter back along the line, and returns how much of that the stage prevented. */
function retreat(state: FightState, side: Side, distance: number, stage: Stage): number {
  if (distance === 0) return 0;
  const fighter = state.fighters[side];
  const { x, z } = fighter;
  const signed = -distance * towards(side);
  const stepX = scaled(state.lineX, signed);
  const stepZ = scaled(state.lineZ, signed);
  slide(stage, fighter, stepX, stepZ);
  const lost = along(fighter.x - x - stepX, fighter.z - z - stepZ, state.lineX, state.lineZ);
  return Math.max(0, lost * towards(side));
}
