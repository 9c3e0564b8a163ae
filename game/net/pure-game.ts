/** All that rollback needs to know of a game for two. */

/** What a player holds during one tick: a byte. */
export type Input = number;
export type Player = 0 | 1;

export interface PureGame<State> {
  readonly start: State;
  readonly ticksPerSecond: number;
  /** Must not change `state`, and must depend on nothing but its arguments. */
  step(state: State, inputs: readonly [Input, Input]): State;
  /** 32 bits, going on from the `previous` state's. So one comparison covers the whole past. */
  checksum(state: State, previous: number | undefined): number;
  isOver(state: State): boolean;
}

export const NO_INPUT: Input = 0;

export function otherPlayer(player: Player): Player {
  return player === 0 ? 1 : 0;
}
