/** One player's inputs by the time at which they happened, however late the game hears of them. */
import { type Input, NEUTRAL } from '#game/sim/input.ts';

export class InputTimeline {
  #changes: { readonly time: number; readonly input: Input }[] = [];
  #current: Input = NEUTRAL;

  record(time: number, input: Input): void {
    if (input !== (this.#changes.at(-1)?.input ?? this.#current)) {
      this.#changes.push({ time, input });
    }
  }

  /**
   * The input for the tick that ends at `time`. A control changes at most once a tick and the rest
   * waits for the next, so a press or a release shorter than a tick still counts.
   */
  take(time: number): Input {
    let changed = 0;
    for (let next = this.#changes[0]; next && next.time <= time; next = this.#changes[0]) {
      const changing = next.input ^ this.#current;
      if (changing & changed) break;
      changed |= changing;
      this.#current = next.input;
      this.#changes.shift();
    }
    return this.#current;
  }

  /** Forgets what has not been taken, and goes on from `input`. */
  reset(input: Input): void {
    this.#changes = [];
    this.#current = input;
  }
}
