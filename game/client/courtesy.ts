/**
 * Where frames are slow, each one also holds up the page's own drawing. So there the picture stands
 * still while a menu is being worked.
 */

const SLOW_FRAME_MS = 40;
/** Longer than the time between two presses of somebody who knows where they are going. */
const QUIET_MS = 900;
/** The newest frame's weight in the average. */
const SMOOTHING = 0.15;
/** A longer gap is a hidden tab, and must not count for much more than one slow frame. */
const LONGEST_FRAME_MS = 500;

export class Courtesy {
  #frameMs: number;
  #drawnAt: number | null = null;
  #workedAt = Number.NEGATIVE_INFINITY;

  /** `slow` is the guess that holds until frames have been timed. */
  constructor(slow: boolean) {
    this.#frameMs = slow ? 2 * SLOW_FRAME_MS : 0;
  }

  menuWorked(time: number): void {
    this.#workedAt = time;
  }

  /** Call it for every frame. Only the frames that it allowed count as slow or quick. */
  allows(time: number, wanted: boolean): boolean {
    if (this.#drawnAt !== null) {
      const frameMs = Math.min(time - this.#drawnAt, LONGEST_FRAME_MS);
      this.#frameMs += SMOOTHING * (frameMs - this.#frameMs);
    }
    const yields = this.#frameMs > SLOW_FRAME_MS && time - this.#workedAt < QUIET_MS;
    this.#drawnAt = wanted && !yields ? time : null;
    return this.#drawnAt !== null;
  }
}
