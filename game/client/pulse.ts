/** The beat that drives a game: every frame, and by a timer whenever frames are slow or absent. */

import type { Settings } from '#contracts/preferences.ts';
import { FrameCap } from './frame-cap.ts';

const TIMER_MS = 8;
/** With no frame for this long, the timer takes over. */
const LATE_MS = 25;

export class Pulse {
  readonly #step: () => void;
  readonly #cap = new FrameCap();
  #syncsToDisplay = true;
  #frameTime = Number.NEGATIVE_INFINITY;
  #metronome: Worker | null = null;

  /** Runs until `signal` aborts. `step` must be cheap; `draw` is only called for a frame. */
  constructor(step: () => void, draw: (time: number) => void, signal: AbortSignal) {
    this.#step = step;
    const frame = (time: number): void => {
      if (signal.aborted) return;
      requestAnimationFrame(frame);
      if (!this.#syncsToDisplay) return;
      this.#frameTime = time;
      step();
      if (this.#cap.allows(time)) draw(time);
    };
    requestAnimationFrame(frame);
    const timer = setInterval(() => {
      step();
      const time = performance.now();
      if (!this.#syncsToDisplay && !document.hidden && this.#cap.allows(time)) draw(time);
    }, TIMER_MS);
    signal.addEventListener('abort', () => {
      clearInterval(timer);
      this.stayAwake(false);
    });
  }

  /** Only drawing is paced. The steps, and so the sim, keep their own time. */
  pace({ syncToDisplay, frameCap }: Pick<Settings, 'syncToDisplay' | 'frameCap'>): void {
    this.#syncsToDisplay = syncToDisplay;
    this.#cap.perSecond = frameCap;
  }

  /** A hidden tab gets no frames and a timer once a second, but a worker's timer keeps its rate. */
  stayAwake(isOn: boolean): void {
    if (isOn === (this.#metronome !== null)) return;
    this.#metronome?.terminate();
    this.#metronome = null;
    if (!isOn) return;
    const source = `setInterval(() => postMessage(null), ${TIMER_MS});`;
    const url = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
    this.#metronome = new Worker(url);
    this.#metronome.onmessage = this.#step;
    URL.revokeObjectURL(url);
  }

  /** While frames come promptly this is the latest frame's time, which has no jitter. */
  now(): number {
    const now = performance.now();
    return now - this.#frameTime < LATE_MS ? this.#frameTime : now;
  }
}
