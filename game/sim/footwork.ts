/** Walking, crouching, dashing and sidestepping: when each begins, and how fast it goes. */
import { begin, UNTIL_CHANGED } from './action.ts';
import { TAP_TICKS } from './controls.ts';
import { divide } from './geometry.ts';
import { BACK, DOWN, FORWARD, UP } from './input.ts';
import type { Kit } from './moves.ts';
import type { PoseId } from './poses.ts';
import type { Action, Fighter } from './state.ts';

/** Each starts at its speed, in millimetres a tick, and slows evenly to a stop. */
const BURSTS = {
  dash: { ticks: 18, speed: 68 },
  backdash: { ticks: 20, speed: 50 },
  sidestepLeft: { ticks: 20, speed: 46 },
  sidestepRight: { ticks: 20, speed: 46 },
} as const;

/** From this frame on, a dash or a sidestep gives way to a guard or a crouch. */
export const COMMITTED_TICKS = 8;
export const RISING_TICKS = 12;
const BACK_ROLL_SPEED = 14;

/** What a fighter who is free, and not attacking, does. */
export function chooseFootwork(fighter: Fighter, facesRight: boolean): void {
  const { controls } = fighter;
  const { direction, gesture } = controls;
  controls.gesture = 'none';
  if (gesture === 'dash' || gesture === 'backdash') {
    burst(fighter, gesture);
  } else if (gesture === 'stepUp' || gesture === 'stepDown' || direction === UP) {
    const intoScreen = gesture !== 'stepDown';
    burst(fighter, intoScreen === facesRight ? 'sidestepLeft' : 'sidestepRight');
  } else if (direction & DOWN) {
    keep(fighter, 'crouch', 'crouch');
    if (fighter.frame > TAP_TICKS) fighter.rising = RISING_TICKS;
  } else if (direction & FORWARD) {
    keep(fighter, 'walkForward', 'walkForward');
  } else if (direction & BACK) {
    keep(fighter, 'walkBack', 'walkBack');
  } else {
    keep(fighter, 'stand', 'idle');
  }
}

/** Whether the player cuts a dash or a sidestep short. */
export function cancelsBurst(fighter: Readonly<Fighter>): boolean {
  if (fighter.frame < COMMITTED_TICKS) return false;
  const cancels = fighter.action === 'backdash' ? DOWN : DOWN | BACK;
  return (fighter.controls.direction & cancels) !== 0;
}

export function forwardSpeed(fighter: Readonly<Fighter>, kit: Kit): number {
  switch (fighter.action) {
    case 'walkForward':
      return kit.walkForward;
    case 'walkBack':
      return -kit.walkBack;
    case 'dash':
      return burstSpeed(fighter, BURSTS.dash.speed);
    case 'backdash':
      return burstSpeed(fighter, -BURSTS.backdash.speed);
    case 'getUp':
      return fighter.controls.direction & BACK ? -BACK_ROLL_SPEED : 0;
    default:
      return 0;
  }
}

export function rightwardSpeed(fighter: Readonly<Fighter>): number {
  if (fighter.action === 'sidestepLeft') return burstSpeed(fighter, -BURSTS.sidestepLeft.speed);
  if (fighter.action === 'sidestepRight') return burstSpeed(fighter, BURSTS.sidestepRight.speed);
  return 0;
}

function burstSpeed(fighter: Readonly<Fighter>, speed: number): number {
  return divide(speed * (fighter.duration - fighter.frame + 1), fighter.duration);
}

function burst(fighter: Fighter, kind: keyof typeof BURSTS): void {
  begin(fighter, kind, kind, BURSTS[kind].ticks);
}

function keep(fighter: Fighter, action: Action, pose: PoseId): void {
  if (fighter.action !== action) begin(fighter, action, pose, UNTIL_CHANGED);
}
