/** Who is who in practice. */
import type { ImpactSnapshot, Side } from '#game/sim/snapshot.ts';
import type { Fighter, FightState } from '#game/sim/state.ts';

export const PLAYER = 0;
export const DUMMY = 1;

/** What landed on a fighter in the tick that made this state. */
export function blowOn(state: Readonly<FightState>, side: Side): ImpactSnapshot | undefined {
  const { impact } = state.fighters[side];
  return impact?.tick === state.tick ? impact : undefined;
}

/** A copy of the state, with some of each fighter's fields changed. */
export function withFighters(
  state: Readonly<FightState>,
  changes: (fighter: Readonly<Fighter>, side: Side) => Partial<Fighter>,
): FightState {
  const [player, dummy] = state.fighters;
  return {
    ...state,
    fighters: [
      { ...player, ...changes(player, PLAYER) },
      { ...dummy, ...changes(dummy, DUMMY) },
    ],
  };
}
