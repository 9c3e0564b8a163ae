/** Starting an action, and the pose that shows it. */
import { divide } from './geometry.ts';
import { type Kit, lastActiveFrame, type Move, moveOf, NO_MOVE } from './moves.ts';
import { PHASE_UNIT, type PoseId, STRIDES } from './poses.ts';
import type { Action, Fighter } from './state.ts';

export const UNTIL_CHANGED = 0;

/** Millimetres a tick, the same for everybody. */
export const RUN_SPEED = 52;
export const SIDEWALK_SPEED = 22;

/** As short as the neutral between two taps. */
const FLEETING_TICKS = 1;

/** One cycle of a pose at rest. */
const BREATH_TICKS = 80;

export function begin(fighter: Fighter, action: Action, pose: PoseId, duration: number): void {
  // A pose that was begun in this tick has not been seen, and one passed through has hardly shown.
  if (fighter.poseTicks > (fighter.duration === UNTIL_CHANGED ? FLEETING_TICKS : 0)) {
    const { phase, poseTicks, startX, startZ } = fighter;
    fighter.previous = { pose: fighter.pose, phase, poseTicks, startX, startZ };
  }
  fighter.action = action;
  fighter.frame = 0;
  fighter.duration = duration;
  fighter.move = NO_MOVE;
  fighter.landed = false;
  fighter.followUp = NO_MOVE;
  fighter.pose = pose;
  fighter.phase = 0;
  fighter.poseTicks = 0;
  fighter.startX = fighter.x;
  fighter.startZ = fighter.z;
}

export function isOver(fighter: Readonly<Fighter>): boolean {
  return fighter.duration !== UNTIL_CHANGED && fighter.frame >= fighter.duration;
}

/** Whether a fighter could begin a standing move on the coming tick. */
export function isFree(fighter: Readonly<Fighter>): boolean {
  switch (fighter.action) {
    case 'stand':
    case 'walkForward':
    case 'walkBack':
    case 'crouch':
    case 'dash':
    case 'backdash':
    case 'run':
    case 'sidestepLeft':
    case 'sidestepRight':
    case 'sidewalkLeft':
    case 'sidewalkRight':
      return true;
    default:
      return isOver(fighter) && endsOnFeet(fighter.action);
  }
}

export function endsOnFeet(action: Action): boolean {
  switch (action) {
    case 'grabbing':
    case 'grabbed':
    case 'thrown':
    case 'airborne':
    case 'knockedBack':
    case 'splatted':
    case 'falling':
    case 'lying':
    case 'jolted':
    case 'knockedOut':
    case 'posing':
      return false;
    default:
      return true;
  }
}

/** Plays one frame of the fighter's action. */
export function playFrame(fighter: Fighter, kit: Kit): void {
  if (fighter.duration === UNTIL_CHANGED) {
    const cycle = cycleTicks(fighter.action, kit);
    fighter.frame = (fighter.frame + 1) % cycle;
    fighter.phase = share(fighter.frame, cycle);
  } else if (fighter.frame < fighter.duration) {
    const move = moveOf(fighter, kit);
    fighter.frame++;
    fighter.phase = move
      ? strikePhase(move, fighter.frame)
      : share(fighter.frame, fighter.duration);
  }
}

function cycleTicks(action: Action, kit: Kit): number {
  switch (action) {
    case 'walkForward':
      return divide(STRIDES.walk, kit.walkForward);
    case 'walkBack':
      return divide(STRIDES.walk, kit.walkBack);
    case 'run':
      return divide(STRIDES.run, RUN_SPEED);
    case 'sidewalkLeft':
    case 'sidewalkRight':
      return divide(STRIDES.sidewalk, SIDEWALK_SPEED);
    default:
      return BREATH_TICKS;
  }
}

function strikePhase(move: Move, frame: number): number {
  if (frame < move.startup) return share(frame, move.startup);
  const recovered = frame - lastActiveFrame(move);
  if (recovered <= 0) return PHASE_UNIT + share(frame - move.startup, move.active);
  return 2 * PHASE_UNIT + share(recovered - 1, move.recovery);
}

function share(part: number, whole: number): number {
  return ((part * PHASE_UNIT) / whole) | 0;
}
