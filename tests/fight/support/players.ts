/** Scripted players to measure the CPU against. Each gives one side's input for a state. */
import { enter, press } from '#game/cpu/plans.ts';
import { isFree } from '#game/sim/action.ts';
import { distanceBetween } from '#game/sim/geometry.ts';
import { FORWARD, mirrored, NEUTRAL } from '#game/sim/input.ts';
import { facesRight } from '#game/sim/line.ts';
import { type Move, NO_MOVE } from '#game/sim/moves.ts';
import type { Side } from '#game/sim/snapshot.ts';
import type { FightState } from '#game/sim/state.ts';
import { isFrozen } from '#game/sim/tempo.ts';

/** A rage move comes once a round, and a get-up kick only after a fall. */
export const isRepeatable = (move: Move) =>
  move.after === NO_MOVE && !move.rage && move.stance !== 'grounded';

/** Walks into range, and there asks for one move as fast as it can. */
export function repeating(move: Move, side: Side) {
  let plan: number[] = [];
  const fromStance = (state: FightState) => {
    if (isFrozen(state)) return NEUTRAL;
    if (plan.length === 0 && isFree(state.fighters[side])) {
      plan = [NEUTRAL, ...enter(move.stance), ...press(move)];
    }
    return plan.shift() ?? (state.fighters[side].action === 'lying' ? FORWARD : NEUTRAL);
  };
  const mashed = (state: FightState) => move.direction | (state.tick % 4 < 2 ? move.buttons : 0);
  return (state: FightState) => {
    const isInRange = distanceBetween(...state.fighters) <= move.reach + move.advance;
    const attack = move.stance === 'any' ? mashed : fromStance;
    const input = isInRange || plan.length > 0 ? attack(state) : FORWARD;
    return facesRight(state, side) ? input : mirrored(input);
  };
}
