/** Starting an action, and the pose that shows it. */
import { divide } from './geometry.ts';
import { type Kit, lastActiveFrame, type Move, moveOf, NO_MOVE } from './moves.ts';
import { PHASE_UNIT, type PoseId } from './poses.ts';
import type { Action, Fighter } from './state.ts';

export const UNTIL_CHANGED = 0;

/** One cycle of a repeating pose: in ticks at rest, in millimetres when walking. */
const BREATH_TICKS = 80;
const STRIDE = 600;

export function begin(fighter: Fighter, action: Action, pose: PoseId, duration: number): void {
  // A pose that was begun in this same tick has never been seen.
  if (fighter.poseTicks > 0) {
    fighter.previousPose = fighter.pose;
    fighter.previousPhase = fighter.phase;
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
}

export function isOver(fighter: Readonly<Fighter>): boolean {
  return fighter.duration !== UNTIL_CHANGED && fighter.frame >= fighter.duration;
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
  if (action === 'walkForward') return divide(STRIDE, kit.walkForward);
  return action === 'walkBack' ? divide(STRIDE, kit.walkBack) : BREATH_TICKS;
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
