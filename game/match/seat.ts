/** A person's place in a match: from what their devices hold to an input for each tick. */
import { BUTTONS, type Input } from '#game/sim/input.ts';
import type { InputSource } from './match.ts';
import { InputTimeline } from './timeline.ts';

export class Seat {
  readonly #held: () => Input;
  readonly #timeline = new InputTimeline();
  /** Buttons that were already down in a menu, ignored until they are let go. */
  #stale: Input = 0;

  constructor(held: () => Input) {
    this.#held = held;
  }

  readonly source: InputSource = (_, time) => this.#timeline.take(time);

  /** Notes what is held at `time`. */
  hear(time: number): void {
    const input = this.#held();
    this.#stale &= input;
    this.#timeline.record(time, input & ~this.#stale);
  }

  /** Call it on coming from a menu. */
  resume(): void {
    const input = this.#held();
    this.#stale = input & BUTTONS;
    this.#timeline.reset(input & ~BUTTONS);
  }
}
