/** Runs a match: input sources → ticks → snapshots, sixty to the second of a clock handed in. */
import type { Recording } from '#game/replay/recording.ts';
import type { Input } from '#game/sim/input.ts';
import { snapshotOf } from '#game/sim/observe.ts';
import type { Snapshot } from '#game/sim/snapshot.ts';
import { type FightState, TICKS_PER_SECOND } from '#game/sim/state.ts';

/** Milliseconds since any fixed moment. */
export type Clock = () => number;

/** Gives one side's input for the tick that follows `state`, and lasts until `time` on the clock. */
export type InputSource = (state: Readonly<FightState>, time: number) => Input;

/** A gap longer than this is a sleeping computer, not a slow frame: the rest is dropped. */
export const LONGEST_CATCH_UP_MS = 10_000;

export const TICK_MS = 1000 / TICKS_PER_SECOND;

export class Match {
  readonly #recording: Recording;
  readonly #sources: readonly [InputSource, InputSource];
  readonly #clock: Clock;
  /** When tick 0 would have been, had the match never paused. Null while it is paused. */
  #origin: number | null = null;

  /** A new match is paused. */
  constructor(recording: Recording, sources: readonly [InputSource, InputSource], clock: Clock) {
    this.#recording = recording;
    this.#sources = sources;
    this.#clock = clock;
  }

  resume(): void {
    // Half a tick in, so that the frames of a 60 Hz screen don't fall on the edge between two.
    this.#origin ??= this.#clock() - (this.#recording.state.tick + 0.5) * TICK_MS;
  }

  pause(): void {
    this.#origin = null;
  }

  /** Plays every tick that is due, and shows each new state to `watch`. Call it at any rate. */
  advance(watch?: (state: Readonly<FightState>) => void): void {
    if (this.#origin === null) return;
    const recording = this.#recording;
    const now = this.#clock();
    const origin = Math.max(
      this.#origin,
      now - LONGEST_CATCH_UP_MS - recording.state.tick * TICK_MS,
    );
    this.#origin = origin;
    while (recording.state.phase !== 'matchOver') {
      const { state } = recording;
      const start = origin + (state.tick + 1) * TICK_MS;
      if (start > now) break;
      const time = start + TICK_MS;
      recording.play([this.#sources[0](state, time), this.#sources[1](state, time)]);
      watch?.(recording.state);
    }
  }

  snapshot(): Snapshot {
    return snapshotOf(this.#recording.state, this.#recording.config);
  }
}
