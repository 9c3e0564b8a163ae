/** Noticing that the opponent keeps opening with the same move. */
import { type Move, NO_MOVE } from '#game/sim/moves.ts';
import type { Sighting } from './perception.ts';

/** A move that has not been seen for this many ticks is no longer expected. */
const MEMORY_TICKS = 120;

export class Habits {
  readonly #repeatsToNotice: number;
  #opener: Move | undefined;
  #repeats = 0;
  #ticksSince = 0;
  #last: Pick<Sighting, 'move' | 'frame'> = { move: undefined, frame: 0 };

  constructor(repeatsToNotice: number) {
    this.#repeatsToNotice = repeatsToNotice;
  }

  /** Call once a tick. */
  watch({ move, frame }: Sighting): void {
    const hasBegun = move !== this.#last.move || frame < this.#last.frame;
    this.#last = { move, frame };
    this.#ticksSince++;
    if (!hasBegun || move?.after !== NO_MOVE) return;
    this.#repeats = move === this.#opener ? this.#repeats + 1 : 1;
    this.#opener = move;
    this.#ticksSince = 0;
  }

  get expected(): Move | undefined {
    const isHabit = this.#repeats >= this.#repeatsToNotice && this.#ticksSince < MEMORY_TICKS;
    return isHabit ? this.#opener : undefined;
  }
}
