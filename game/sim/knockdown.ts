/** Falling, lying, and the ways of getting up. */
import { begin, UNTIL_CHANGED } from './action.ts';
import { touchDown } from './flight.ts';
import { BACK, NEUTRAL, ONE, TWO } from './input.ts';
import type { Level } from './moves.ts';
import type { Fighter } from './state.ts';

const FALL_TICKS = 26;
const KNOCKOUT_FALL_TICKS = 56;
/** Distances are added to the move's own pushback. */
const KNOCKDOWN_SLIDE = 200;
export const KNOCKBACK = { ticks: 34, distance: 650 } as const;

export const MIN_LYING_TICKS = 14;
export const MAX_LYING_TICKS = 180;
const JOLT_TICKS = 18;
export const GET_UP_TICKS = 30;
export const TECH_ROLL_TICKS = 28;
/** For its first `openTicks` it can be hit as if it were lying. */
export const BACK_ROLL = { ticks: 34, openTicks: 12 } as const;

export function knockDown(fighter: Fighter, level: Level): void {
  fighter.pushback += KNOCKDOWN_SLIDE;
  if (fighter.health === 0) begin(fighter, 'knockedOut', 'knockedOut', KNOCKOUT_FALL_TICKS);
  else begin(fighter, 'falling', level === 'low' ? 'swept' : 'knockedDown', FALL_TICKS);
}

export function knockBack(fighter: Fighter): void {
  fighter.pushback += KNOCKBACK.distance;
  begin(fighter, 'knockedBack', 'knockedBack', KNOCKBACK.ticks);
}

/** At the end of a launch or a knockback, a punch rolls away from the camera and a kick towards it. */
export function techRollOrLie(fighter: Fighter, facesRight: boolean): void {
  const { controls } = fighter;
  if (!controls.pressWaiting || fighter.health === 0) {
    lieDown(fighter);
    return;
  }
  controls.pressWaiting = false;
  const intoScreen = (controls.press & (ONE | TWO)) !== 0;
  const roll = intoScreen === facesRight ? 'techRollLeft' : 'techRollRight';
  touchDown(fighter);
  endCombo(fighter);
  begin(fighter, roll, roll, TECH_ROLL_TICKS);
}

export function lieDown(fighter: Fighter): void {
  touchDown(fighter);
  if (fighter.health > 0) begin(fighter, 'lying', 'lying', MAX_LYING_TICKS);
  else begin(fighter, 'knockedOut', 'lying', UNTIL_CHANGED);
}

export function isGrounded({ action, frame }: Readonly<Fighter>): boolean {
  return action === 'lying' || (action === 'backRoll' && frame <= BACK_ROLL.openTicks);
}

export function jolt(fighter: Fighter): void {
  begin(fighter, 'jolted', 'groundHit', JOLT_TICKS);
}

/** Whoever was hit on the floor may get up at once, so only staying down is hit twice. */
export function lieAfterJolt(fighter: Fighter): void {
  lieDown(fighter);
  fighter.frame = MIN_LYING_TICKS;
}

/** Back rolls away, any other input stands up, and none stays down. */
export function chooseWakeUp(fighter: Fighter): void {
  const { direction, pressWaiting } = fighter.controls;
  if (direction & BACK) begin(fighter, 'backRoll', 'backRoll', BACK_ROLL.ticks);
  else if (direction !== NEUTRAL || pressWaiting) getUp(fighter);
}

export function getUp(fighter: Fighter): void {
  begin(fighter, 'getUp', 'getUp', GET_UP_TICKS);
}

export function endCombo(fighter: Fighter): void {
  fighter.comboHits = 0;
  fighter.comboDamage = 0;
  fighter.juggleHits = 0;
  fighter.wallHits = 0;
  fighter.extended = false;
}
