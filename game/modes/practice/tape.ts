/** Inputs recorded for the dummy. Directions are kept as the fighter sees them, for either side. */
import { type Input, NEUTRAL } from '#game/sim/input.ts';
import { TICKS_PER_SECOND } from '#game/sim/state.ts';

export const LONGEST_TAPE_TICKS = 10 * TICKS_PER_SECOND;

export interface TapeTick {
  readonly input: Input;
  /** Whether the fight stood still in hit-stop. */
  readonly frozen: boolean;
}

export interface Tape {
  readonly ticks: readonly TapeTick[];
  /** The moves that came of it, by their index. */
  readonly moves: readonly number[];
}

export const BLANK_TAPE: Tape = { ticks: [], moves: [] };

/** It begins with the first input. */
export function extendTape(tape: Tape, tick: TapeTick, moves: readonly number[]): Tape {
  if (tape.ticks.length === 0 && tick.input === NEUTRAL) return tape;
  return { ticks: [...tape.ticks, tick], moves: [...tape.moves, ...moves] };
}

/** It ends with the last input. */
export function trimTape({ ticks, moves }: Tape): Tape {
  return {
    ticks: ticks.slice(0, ticks.findLastIndex(({ input }) => input !== NEUTRAL) + 1),
    moves,
  };
}

/**
 * Keeps time by the frames that are fought, because a strike freezes the fight for longer on a hit
 * than on a block or a miss, and may now meet another than when it was recorded.
 */
export class Playback {
  readonly #ticks: readonly TapeTick[];
  #next = 0;
  #input: Input = NEUTRAL;
  /** Frames spent on presses that were recorded in a freeze which did not come this time. */
  #behind = 0;

  constructor({ ticks }: Tape) {
    this.#ticks = ticks;
  }

  /** Null once it has ended. */
  play(frozen: boolean): Input | null {
    if (!frozen) this.#skipWaits();
    const tick = this.#ticks[this.#next];
    if (!tick) return null;
    if (frozen && !tick.frozen) return this.#input;
    if (!frozen && tick.frozen) this.#behind++;
    this.#next++;
    this.#input = tick.input;
    return tick.input;
  }

  #skipWaits(): void {
    for (let tick = this.#ticks[this.#next]; tick?.input === this.#input; ) {
      if (!tick.frozen && this.#behind === 0) return;
      if (!tick.frozen) this.#behind--;
      tick = this.#ticks[++this.#next];
    }
  }
}
