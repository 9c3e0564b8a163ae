/** Picking a prop up, carrying it, and letting go of it. */
import { begin, isFree } from './action.ts';
import { CHORD_TICKS } from './controls.ts';
import { gapTo, NO_PROP, PROP_REACH } from './furniture.ts';
import { distanceBetween, divide, scaled, unit } from './geometry.ts';
import { DOWN, FOUR, ONE, THREE, TWO } from './input.ts';
import { aim, turnTowards } from './line.ts';
import { type Kit, moveOf, NO_MOVE } from './moves.ts';
import { PHASE_UNIT, PROP_PHASES } from './poses.ts';
import { liftToArrive } from './projectiles.ts';
import type { Side } from './snapshot.ts';
import { BODY_RADIUS, type Stage, slide } from './stage.ts';
import { type Fighter, type FightState, opponentOf } from './state.ts';
import { changeProp, nearestProp } from './wreckage.ts';

/** Down with either throw. */
export const LIFT_INPUT = DOWN | ONE | THREE;
const [LIFT_TICKS, HURL_TICKS] = [34, 40];
export const LIFT = {
  ticks: LIFT_TICKS,
  gripFrame: divide(LIFT_TICKS * PROP_PHASES.grip, PHASE_UNIT),
} as const;
export const HURL = {
  ticks: HURL_TICKS,
  aimFrames: 6,
  releaseFrame: divide(HURL_TICKS * PROP_PHASES.release, PHASE_UNIT),
} as const;
/** Of a prop's middle as it leaves the hands. */
export const RELEASE = { height: 1900, ahead: 250 } as const;

const STEP_IN_SPEED = 45;
const AIM_HEIGHT = 1550;
/** A throw at a nearer opponent goes over them as if they were this many ticks away. */
const SHORTEST_FLIGHT = 8;
const LONGEST_FLIGHT = 40;

/** The prop that this fighter would pick up, or `NO_PROP`. */
export function reachableProp(state: Readonly<FightState>, side: Side, stage: Stage): number {
  const fighter = state.fighters[side];
  if (fighter.holding !== NO_PROP || fighter.y > 0 || state.phase !== 'fight') return NO_PROP;
  const { holding } = state.fighters[opponentOf(side)];
  const free = holding === NO_PROP ? state.standingProps : state.standingProps & ~(1 << holding);
  return nearestProp(stage, free, fighter, BODY_RADIUS + PROP_REACH, true);
}

/** With a waiting press: any button throws what is held, and `LIFT_INPUT` picks up what is near. */
export function tryHandling(state: FightState, side: Side, kit: Kit, stage: Stage): void {
  const fighter = state.fighters[side];
  if (fighter.holding !== NO_PROP) {
    if (!isFree(fighter)) return;
    begin(fighter, 'hurling', 'hurl', HURL.ticks);
    aim(state, side);
  } else {
    if (!asksToLift(fighter, kit)) return;
    fighter.holding = reachableProp(state, side, stage);
    if (fighter.holding === NO_PROP) return;
    begin(fighter, 'lifting', 'lift', LIFT.ticks);
  }
  fighter.controls.pressWaiting = false;
  fighter.rising = 0;
}

function asksToLift(fighter: Fighter, kit: Kit): boolean {
  const { press, pressDirection } = fighter.controls;
  if (!(pressDirection & DOWN) || (press !== (ONE | THREE) && press !== (TWO | FOUR))) return false;
  const isHalfPressed = fighter.frame <= CHORD_TICKS && moveOf(fighter, kit)?.after === NO_MOVE;
  return isFree(fighter) || (isHalfPressed && fighter.stance !== 'grounded');
}

/** For a fighter who holds a prop, or is about to. A blow, even a blocked one, makes them drop it. */
export function carry(state: FightState, side: Side, stage: Stage): void {
  const fighter = state.fighters[side];
  const { action, frame } = fighter;
  const keepsHold = action === 'lifting' || action === 'hurling' || action === 'jump';
  if (state.phase !== 'fight' || !(keepsHold || isFree(fighter))) drop(state, side);
  else if (action === 'lifting' && frame <= LIFT.gripFrame) reach(state, side, stage);
  else if (action === 'hurling' && frame === HURL.releaseFrame) release(state, side, stage);
}

function reach(state: FightState, side: Side, stage: Stage): void {
  const fighter = state.fighters[side];
  const body = stage.props[fighter.holding];
  if (!body || state.props[fighter.holding]?.status !== 'standing') {
    fighter.holding = NO_PROP;
  } else if (fighter.frame === LIFT.gripFrame) {
    changeProp(state, fighter.holding, { status: 'held', by: side });
  } else if (distanceBetween(fighter, body) > 0) {
    const way = unit(body.x - fighter.x, body.z - fighter.z);
    const step = Math.max(0, Math.min(STEP_IN_SPEED, gapTo(body, fighter) - BODY_RADIUS));
    turnTowards(fighter, way.x, way.z);
    slide(stage, fighter, scaled(way.x, step), scaled(way.z, step));
  }
}

function release(state: FightState, side: Side, stage: Stage): void {
  const fighter = state.fighters[side];
  const speed = stage.props[fighter.holding]?.thrown?.speed ?? 1;
  const distance = distanceBetween(fighter, state.fighters[opponentOf(side)]) - RELEASE.ahead;
  const ticks = Math.min(divide(distance, speed), LONGEST_FLIGHT);
  const rise = AIM_HEIGHT - RELEASE.height;
  const lift = liftToArrive(rise, Math.max(ticks, SHORTEST_FLIGHT));
  letGo(state, side, 'flying', lift, ticks);
}

function drop(state: FightState, side: Side): void {
  const fighter = state.fighters[side];
  if (state.props[fighter.holding]?.status === 'held') letGo(state, side, 'falling', 0, 0);
  fighter.holding = NO_PROP;
}

function letGo(
  state: FightState,
  side: Side,
  status: 'flying' | 'falling',
  lift: number,
  clearFor: number,
): void {
  const fighter = state.fighters[side];
  const ahead = status === 'flying' ? RELEASE.ahead : 0;
  changeProp(state, fighter.holding, {
    status,
    x: fighter.x + scaled(fighter.facingX, ahead),
    y: fighter.y + RELEASE.height,
    z: fighter.z + scaled(fighter.facingZ, ahead),
    headingX: fighter.facingX,
    headingZ: fighter.facingZ,
    lift,
    clearFor,
  });
  fighter.holding = NO_PROP;
}

/** A fighter turns to the prop to pick it up, and a throw is aimed early, so it can be stepped. */
export function looksAway({ action, frame }: Readonly<Fighter>): boolean {
  if (action === 'lifting') return frame <= LIFT.gripFrame;
  return action === 'hurling' && frame > HURL.aimFrames && frame <= HURL.releaseFrame;
}
