/** Runs a match: input sources → ticks → snapshots, sixty to the second of a clock handed in. */
import type { Input } from '#game/sim/input.ts';
import { snapshotOf } from '#game/sim/observe.ts';
import type { Snapshot } from '#game/sim/snapshot.ts';
import { type FightConfig, type FightState, TICKS_PER_SECOND } from '#game/sim/state.ts';

/** What a match runs: a recording, a practice session, a trial or a lesson. Each play adds one to the state's tick. */
export interface Playable {
  readonly state: Readonly<FightState>;
  readonly config: FightConfig;
  play(inputs: readonly [Input, Input]): void;
  /** For one that has more to show than its state. */
  snapshot?(): Snapshot;
}

/** Milliseconds since any fixed moment. */
export type Clock = () => number;

/** Gives one side's input for the tick that follows `state`, and lasts until `time` on the clock. */
export type InputSource = (state: Readonly<FightState>, time: number) => Input;

/** A gap longer than this is a sleeping computer, not a slow frame: the rest is dropped. */
export const LONGEST_CATCH_UP_MS = 10_000;

export const TICK_MS = 1000 / TICKS_PER_SECOND;

export class Match {
  readonly #fight: Playable;
  readonly #sources: readonly [InputSource, InputSource];
  readonly #clock: Clock;
  /** When tick 0 would have been, had the match never paused. Null while it is paused. */
  #origin: number | null = null;

  /** A new match is paused. */
  constructor(fight: Playable, sources: readonly [InputSource, InputSource], clock: Clock) {
    this.#fight = fight;
    this.#sources = sources;
    this.#clock = clock;
  }

  resume(): void {
    // Half a tick in, so that the frames of a 60 Hz screen don't fall on the edge between two.
    this.#origin ??= this.#clock() - (this.#fight.state.tick + 0.5) * TICK_MS;
  }

  pause(): void {
    this.#origin = null;
  }

  /** Plays every tick that is due, and shows each new state to `watch`. Call it at any rate. */
  advance(watch?: (state: Readonly<FightState>) => void): void {
    if (this.#origin === null) return;
    const fight = this.#fight;
    const now = this.#clock();
    const origin = Math.max(this.#origin, now - LONGEST_CATCH_UP_MS - fight.state.tick * TICK_MS);
    this.#origin = origin;
    while (fight.state.phase !== 'matchOver') {
      const { state } = fight;
      const start = origin + (state.tick + 1) * TICK_MS;
      if (start > now) break;
      const time = start + TICK_MS;
      fight.play([this.#sources[0](state, time), this.#sources[1](state, time)]);
      watch?.(fight.state);
    }
  }

  snapshot(): Snapshot {
    return this.#fight.snapshot?.() ?? snapshotOf(this.#fight.state, this.#fight.config);
  }
}
