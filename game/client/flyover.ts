/** The flight through a room before the first match in it. It has a clock of its own, and no sim. */
import { FLYOVER_TICKS } from '#game/content/cutscenes.ts';
import { type Clock, TICK_MS } from '#game/match/match.ts';
import type { Snapshot } from '#game/sim/snapshot.ts';
import type { Take } from './picture.ts';

export class Flyover {
  readonly #clock: Clock;
  #startedAt: number | null = null;
  #shown: { readonly tick: number; readonly take: Take } | null = null;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  get isOver(): boolean {
    return this.#tick === FLYOVER_TICKS;
  }

  start(): void {
    this.#startedAt = this.#clock();
  }

  /** `snapshot` is the match's first. */
  take(snapshot: Snapshot): Take {
    const tick = this.#tick;
    if (tick !== this.#shown?.tick)
      this.#shown = { tick, take: (view) => view.flyOver(snapshot, tick) };
    return this.#shown.take;
  }

  get #tick(): number {
    const elapsed = this.#startedAt === null ? 0 : this.#clock() - this.#startedAt;
    return Math.min(Math.max(elapsed / TICK_MS, 0), FLYOVER_TICKS);
  }
}
