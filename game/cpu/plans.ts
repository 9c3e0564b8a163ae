/** Runs of inputs, one for each tick in which the fight moves, with directions as the fighter sees them. */
import { TAP_TICKS } from '#game/sim/controls.ts';
import { BACK, DOWN, FORWARD, type Input, NEUTRAL, UP } from '#game/sim/input.ts';
import { lastActiveFrame, type Move, type Stance } from '#game/sim/moves.ts';

export type Plan = Input[];

export const DOUBLE_TAP: readonly Input[] = [FORWARD, NEUTRAL, FORWARD];

/** A follow-up is pressed on this frame of the move before it: too late to make a chord with it. */
const FOLLOW_UP_FRAME = 4;
const JUMP_KICK_TICKS = 14;

const WAYS_IN: Readonly<Record<Stance, readonly Input[]>> = {
  any: [],
  grounded: [],
  dashing: DOUBLE_TAP,
  running: [...DOUBLE_TAP, NEUTRAL, ...hold(FORWARD, 4)],
  rising: hold(DOWN | BACK, TAP_TICKS + 2),
  jumping: hold(UP | FORWARD, TAP_TICKS + 1 + JUMP_KICK_TICKS),
};

export function hold(input: Input, ticks: number): Plan {
  return new Array<Input>(ticks).fill(input);
}

/** Ticks from standing to the press. */
export function ticksToReach(stance: Stance): number {
  return WAYS_IN[stance].length;
}

export function press(move: Move): Plan {
  return [move.direction | move.buttons, NEUTRAL];
}

/** A move with its follow-ups, for a fighter who is in its stance already. */
export function pressString(hits: readonly Move[]): Plan {
  const plan: Plan = [];
  let pressAt = 0;
  let beginsAt = 0;
  for (const move of hits) {
    plan.push(...hold(NEUTRAL, pressAt - plan.length), ...press(move));
    pressAt = beginsAt + FOLLOW_UP_FRAME;
    beginsAt += lastActiveFrame(move);
  }
  return plan;
}

export function enter(stance: Stance): Plan {
  return [...WAYS_IN[stance]];
}

export function dash(): Plan {
  return [NEUTRAL, ...DOUBLE_TAP, ...hold(NEUTRAL, 7)];
}

export function backdash(): Plan {
  return [NEUTRAL, BACK, NEUTRAL, ...hold(BACK, 14)];
}

export function sidestep(intoScreen: boolean): Plan {
  return [NEUTRAL, intoScreen ? UP : DOWN, ...hold(NEUTRAL, 12)];
}

export function sidewalk(intoScreen: boolean, ticks: number): Plan {
  const way = intoScreen ? UP : DOWN;
  return [NEUTRAL, way, NEUTRAL, ...hold(way, ticks), NEUTRAL];
}
