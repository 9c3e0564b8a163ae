/** Walking, running, crouching, jumping, dashing and stepping: when each begins and ends. */
import { begin, UNTIL_CHANGED } from './action.ts';
import { TAP_TICKS } from './controls.ts';
import { jump } from './flight.ts';
import { distanceBetween } from './geometry.ts';
import { BACK, DOWN, FORWARD, UP } from './input.ts';
import { CLOSEST_DISTANCE } from './line.ts';
import type { PoseId } from './poses.ts';
import type { Action, Fighter } from './state.ts';

const BURST_TICKS = { dash: 18, backdash: 20, sidestepLeft: 20, sidestepRight: 20 } as const;

/** From this frame on, a dash or a sidestep gives way to a guard, a crouch or a sidewalk. */
export const COMMITTED_TICKS = 8;
/** A dash becomes a run on this frame, if forward is still held. */
export const RUN_FRAME = 12;
/** Or sooner, on a third tap that is held this long. A shorter one is only another dash. */
const THIRD_TAP_TICKS = 6;
export const RISING_TICKS = 12;
/** A run ends this near the opponent. */
const ARRIVED = CLOSEST_DISTANCE + 100;

/** What a fighter who is free, and not attacking, does. */
export function chooseFootwork(fighter: Fighter, facesRight: boolean): void {
  const { controls } = fighter;
  const { direction, gesture } = controls;
  controls.gesture = 'none';
  if (gesture === 'dash' || gesture === 'backdash') {
    burst(fighter, gesture);
  } else if (gesture !== 'none') {
    burst(fighter, (gesture === 'stepUp') === facesRight ? 'sidestepLeft' : 'sidestepRight');
  } else if (direction & UP && controls.verticalTicks >= TAP_TICKS) {
    jump(fighter, direction & FORWARD ? 1 : direction & BACK ? -1 : 0);
  } else if (direction & DOWN) {
    keep(fighter, 'crouch', 'crouch');
    if (fighter.frame > TAP_TICKS || fighter.rising > 0) fighter.rising = RISING_TICKS;
  } else if (direction & FORWARD) {
    keep(fighter, 'walkForward', 'walkForward');
  } else if (direction & BACK) {
    keep(fighter, 'walkBack', 'walkBack');
  } else {
    keep(fighter, 'stand', 'idle');
  }
}

export function continueDash(fighter: Fighter, opponent: Fighter, facesRight: boolean): void {
  const { controls, frame } = fighter;
  const wantsToRun =
    frame >= RUN_FRAME ||
    (controls.gesture === 'dash' && controls.directionTicks >= THIRD_TAP_TICKS);
  if (wantsToRun && canRun(fighter, opponent)) {
    controls.gesture = 'none';
    keep(fighter, 'run', 'run');
  } else if (frame >= COMMITTED_TICKS && controls.direction & (DOWN | BACK)) {
    chooseFootwork(fighter, facesRight);
  }
}

export function continueRun(fighter: Fighter, opponent: Fighter, facesRight: boolean): void {
  if (!canRun(fighter, opponent)) chooseFootwork(fighter, facesRight);
}

/** A crouch or a sidestep cuts the slow end off a backdash. */
export function continueBackdash(fighter: Fighter, facesRight: boolean): void {
  const { direction, gesture } = fighter.controls;
  const cancels = (direction & DOWN) !== 0 || gesture === 'stepUp';
  if (fighter.frame >= COMMITTED_TICKS && cancels) chooseFootwork(fighter, facesRight);
}

export function continueSidestep(fighter: Fighter, facesRight: boolean): void {
  if (fighter.frame < COMMITTED_TICKS) return;
  const isLeft = fighter.action === 'sidestepLeft';
  const walk = isLeft ? 'sidewalkLeft' : 'sidewalkRight';
  if (holdsTowards(fighter, isLeft, facesRight)) keep(fighter, walk, walk);
  else if (fighter.controls.direction & (DOWN | BACK)) chooseFootwork(fighter, facesRight);
}

export function continueSidewalk(fighter: Fighter, facesRight: boolean): void {
  const isLeft = fighter.action === 'sidewalkLeft';
  if (!holdsTowards(fighter, isLeft, facesRight)) chooseFootwork(fighter, facesRight);
}

function holdsTowards(fighter: Fighter, isLeft: boolean, facesRight: boolean): boolean {
  return fighter.controls.direction === (isLeft === facesRight ? UP : DOWN);
}

function canRun(fighter: Fighter, opponent: Fighter): boolean {
  return fighter.controls.direction === FORWARD && distanceBetween(fighter, opponent) > ARRIVED;
}

function burst(fighter: Fighter, kind: keyof typeof BURST_TICKS): void {
  begin(fighter, kind, kind, BURST_TICKS[kind]);
}

function keep(fighter: Fighter, action: Action, pose: PoseId): void {
  if (fighter.action !== action) begin(fighter, action, pose, UNTIL_CHANGED);
}
