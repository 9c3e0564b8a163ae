/** How fast each action carries a fighter, in millimetres a tick. */
import { RUN_SPEED, SIDEWALK_SPEED } from './action.ts';
import { divide } from './geometry.ts';
import type { Kit } from './moves.ts';
import type { Fighter } from './state.ts';

/** Each starts at this speed and slows evenly to a stop. */
const BURSTS = { dash: 68, backdash: 50, sidestep: 46, backRoll: 40, techRoll: 35 } as const;

export function forwardSpeed(fighter: Readonly<Fighter>, kit: Kit): number {
  switch (fighter.action) {
    case 'walkForward':
      return kit.walkForward;
    case 'walkBack':
      return -kit.walkBack;
    case 'dash':
      return slowing(fighter, BURSTS.dash);
    case 'backdash':
      return slowing(fighter, -BURSTS.backdash);
    case 'run':
      return RUN_SPEED;
    case 'backRoll':
      return slowing(fighter, -BURSTS.backRoll);
    default:
      return fighter.drift;
  }
}

export function rightwardSpeed(fighter: Readonly<Fighter>): number {
  switch (fighter.action) {
    case 'sidestepLeft':
      return slowing(fighter, -BURSTS.sidestep);
    case 'sidestepRight':
      return slowing(fighter, BURSTS.sidestep);
    case 'sidewalkLeft':
      return -SIDEWALK_SPEED;
    case 'sidewalkRight':
      return SIDEWALK_SPEED;
    case 'techRollLeft':
      return slowing(fighter, -BURSTS.techRoll);
    case 'techRollRight':
      return slowing(fighter, BURSTS.techRoll);
    default:
      return 0;
  }
}

function slowing(fighter: Readonly<Fighter>, speed: number): number {
  return divide(speed * (fighter.duration - fighter.frame + 1), fighter.duration);
}
