/** Bodies off the floor. Heights are millimetres, speeds per tick. */
import { begin } from './action.ts';
import type { PoseId } from './poses.ts';
import type { Action, Fighter } from './state.ts';

/** A body that was hit floats, so that it can be juggled. One that jumped comes down sooner. */
const GRAVITY = 2;
const JUMP_GRAVITY = 3;
/** A splatted body sinks by one part in `easing` of its height each tick, and by at least `least`. */
const WALL_SLIDE = { easing: 8, least: 25 } as const;

export const JUMP_TICKS = 38;
const JUMP_LIFT = 55;
const JUMP_DRIFT = 20;

export function isInTheAir(fighter: Readonly<Fighter>): boolean {
  return fighter.y > 0 || fighter.lift > 0;
}

/** `heading` is 1 forwards, -1 backwards and 0 straight up. */
export function jump(fighter: Fighter, heading: number): void {
  begin(fighter, 'jump', 'jump', JUMP_TICKS);
  fighter.lift = JUMP_LIFT;
  fighter.drift = heading * JUMP_DRIFT;
}

/** Sends a body up, or down, for as long as it takes to land. */
export function fly(fighter: Fighter, action: Action, pose: PoseId, lift: number): void {
  fighter.lift = lift;
  fighter.drift = 0;
  let ticks = 1;
  while (heightAfter(fighter, ticks) > 0) ticks++;
  begin(fighter, action, pose, ticks);
}

export function fall(fighter: Fighter): void {
  const { action } = fighter;
  if (action === 'splatted') {
    fighter.y -= Math.max(WALL_SLIDE.least, (fighter.y / WALL_SLIDE.easing) | 0);
  } else {
    fighter.y += fighter.lift;
    fighter.lift -= action === 'jump' || action === 'strike' ? JUMP_GRAVITY : GRAVITY;
  }
  if (fighter.y <= 0) touchDown(fighter);
}

export function touchDown(fighter: Fighter): void {
  fighter.y = 0;
  fighter.lift = 0;
  fighter.drift = 0;
}

/** The lift with which a body that was hit rises to `height`. */
export function liftToReach(body: Readonly<Fighter>, height: number): number {
  return Math.sqrt(2 * GRAVITY * Math.max(0, height - body.y)) | 0;
}

/** The lift with which a body that was hit stays up for `ticks`. */
export function liftToLast(body: Readonly<Fighter>, ticks: number): number {
  return ((GRAVITY * (ticks - 1)) / 2 - body.y / ticks) | 0;
}

function heightAfter(body: Readonly<Fighter>, ticks: number): number {
  return body.y + body.lift * ticks - (GRAVITY * ticks * (ticks - 1)) / 2;
}
