/** A small seeded generator (Marsaglia's xorshift32), so that the CPU plays the same again. */
export class Random {
  #state: number;

  constructor(seed: number) {
    // Spreads neighbouring seeds apart, and avoids the one state that never changes: zero.
    this.#state = Math.imul(seed + 1, 0x9e3779b1) || 1;
  }

  /** A whole number from 0 up to, but not including, `limit`. */
  below(limit: number): number {
    this.#state ^= this.#state << 13;
    this.#state ^= this.#state >>> 17;
    this.#state ^= this.#state << 5;
    return Math.floor(((this.#state >>> 0) / 0x1_0000_0000) * limit);
  }

  between(least: number, most: number): number {
    return least + this.below(most - least + 1);
  }

  chance(percent: number): boolean {
    return this.below(100) < percent;
  }

  /** Picks in proportion to whole-number weights. Undefined if nothing has any. */
  weighted<Choice>(
    choices: readonly Choice[],
    weightOf: (choice: Choice) => number,
  ): Choice | undefined {
    let roll = this.below(choices.reduce((sum, choice) => sum + weightOf(choice), 0));
    return choices.find((choice) => {
      roll -= weightOf(choice);
      return roll < 0;
    });
  }
}
