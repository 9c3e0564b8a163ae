/** Lets through no more than so many frames a second, as evenly as they are offered. */

/** A display's frames come this much early or late. */
const JITTER_MS = 2;

export class FrameCap {
  /** Null for no cap. */
  perSecond: number | null = null;
  #dueAt = Number.NEGATIVE_INFINITY;

  allows(time: number): boolean {
    if (this.perSecond === null) return true;
    if (time < this.#dueAt - JITTER_MS) return false;
    const interval = 1000 / this.perSecond;
    // After a stall it starts afresh, rather than hurrying to catch up.
    this.#dueAt = (time - this.#dueAt < interval ? this.#dueAt : time) + interval;
    return true;
  }
}
