/** The beat that drives a game: every frame, and by a timer whenever frames are slow or absent. */

const TIMER_MS = 8;
/** With no frame for this long, the timer takes over. */
const LATE_MS = 25;

export class Pulse {
  #frameTime = Number.NEGATIVE_INFINITY;

  /** Runs until `signal` aborts. `step` must be cheap; `draw` is only called for a frame. */
  constructor(step: () => void, draw: (time: number) => void, signal: AbortSignal) {
    const frame = (time: number): void => {
      if (signal.aborted) return;
      requestAnimationFrame(frame);
      this.#frameTime = time;
      step();
      draw(time);
    };
    requestAnimationFrame(frame);
    const timer = setInterval(step, TIMER_MS);
    signal.addEventListener('abort', () => clearInterval(timer));
  }

  /** While frames come promptly this is the latest frame's time, which has no jitter. */
  now(): number {
    const now = performance.now();
    return now - this.#frameTime < LATE_MS ? this.#frameTime : now;
  }
}
