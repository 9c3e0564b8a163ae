/** A rate limit for one socket, which allows for bursts. */
export class Bucket {
  readonly #perSecond: number;
  readonly #size: number;
  #left: number;
  #filledAt = performance.now();

  constructor(perSecond: number, burstSeconds: number) {
    this.#perSecond = perSecond;
    this.#size = perSecond * burstSeconds;
    this.#left = this.#size;
  }

  take(amount: number, now: number = performance.now()): boolean {
    const earned = (this.#perSecond * (now - this.#filledAt)) / 1000;
    this.#left = Math.min(this.#size, this.#left + earned);
    this.#filledAt = now;
    if (amount > this.#left) return false;
    this.#left -= amount;
    return true;
  }
}
