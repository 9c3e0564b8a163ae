/** Trades pixels for frames: lowers the resolution while frames are slow, and raises it again. */

/** Shares of the full width and height. */
const STEPS = [1, 0.8, 0.64, 0.5, 0.4, 0.32] as const;
/** A picture with fewer rows of pixels than this isn't worth its speed. */
const FEWEST_ROWS = 270;
/** How long frames must stay slow, or fast, before the resolution changes. */
const PATIENCE = { slowMs: 500, fastMs: 3000, frames: 3 };
/** A frame is fast if it would still fit its budget with the next step's pixels, and to spare. */
const FAST_SHARE = 0.5;

export class Resolution {
  readonly #budgetMs: number;
  #step = 0;
  #streak = { slow: false, frames: 0, ms: 0 };

  /** `budgetMs` is the longest that a frame should take, from being sent to being finished. */
  constructor(budgetMs: number) {
    this.#budgetMs = budgetMs;
  }

  /** For a picture that has `rows` of pixels in full. */
  scale(rows: number): number {
    return Math.max(STEPS[this.#step] ?? 1, Math.min(FEWEST_ROWS / rows, 1));
  }

  record(frameMs: number): void {
    const slow = frameMs > this.#budgetMs;
    const fast = frameMs < this.#budgetMs * FAST_SHARE;
    if (slow !== this.#streak.slow || !(slow || fast)) this.#streak = { slow, frames: 0, ms: 0 };
    this.#streak.frames += 1;
    this.#streak.ms += frameMs;

    const { frames, ms } = this.#streak;
    if (frames < PATIENCE.frames || ms < (slow ? PATIENCE.slowMs : PATIENCE.fastMs)) return;
    this.#step = Math.min(Math.max(this.#step + (slow ? 1 : -1), 0), STEPS.length - 1);
    this.#streak = { slow, frames: 0, ms: 0 };
  }
}
