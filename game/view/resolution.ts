/** Trades pixels and splats for frames: draws fewer while frames are slow, and more again. */

/** Shares of the full width and height. */
const STEPS = [1, 0.8, 0.64, 0.5, 0.4, 0.32] as const;
/** At each step, the share of the splat budget. */
const SPLAT_SHARES = [1, 0.75, 0.5, 0.32, 0.2, 0.12] as const;
/** How many times fewer pixels each step has than the one before. */
const STEP_SAVING = 1.6;
/** With fewer rows of pixels than this, the number of splats sets the pace, and little is saved. */
const FEWEST_ROWS = 360;
/** How long frames must stay slow, or fast, before the resolution changes. */
const PATIENCE = { slowMs: 500, fastMs: 3000, frames: 2 };
/** A frame is fast if it would still fit its budget with the next step's pixels, and to spare. */
const FAST_SHARE = 0.5;

/** A run of frames that were all slow, or all fast. */
interface Streak {
  readonly slow: boolean;
  frames: number;
  ms: number;
  quickestMs: number;
}

const newStreak = (slow: boolean): Streak => ({
  slow,
  frames: 0,
  ms: 0,
  quickestMs: Number.POSITIVE_INFINITY,
});

export class Resolution {
  readonly #budgetMs: number;
  #step = 0;
  #streak = newStreak(false);

  /** `budgetMs` is the longest that a frame should take, from being sent to being finished. */
  constructor(budgetMs: number) {
    this.#budgetMs = budgetMs;
  }

  /** For a picture that has `rows` of pixels in full. */
  scale(rows: number): number {
    return Math.max(STEPS[this.#step] ?? 1, Math.min(FEWEST_ROWS / rows, 1));
  }

  get splatShare(): number {
    return SPLAT_SHARES[this.#step] ?? 1;
  }

  record(frameMs: number): void {
    const slow = frameMs > this.#budgetMs;
    const fast = frameMs < this.#budgetMs * FAST_SHARE;
    if (slow !== this.#streak.slow || !(slow || fast)) this.#streak = newStreak(slow);
    const streak = this.#streak;
    streak.frames += 1;
    streak.ms += frameMs;
    streak.quickestMs = Math.min(streak.quickestMs, frameMs);
    if (streak.frames < PATIENCE.frames) return;
    if (streak.ms < (slow ? PATIENCE.slowMs : PATIENCE.fastMs)) return;

    // Very slow frames come too seldom to feel the way down one step at a time.
    const drop = Math.ceil(Math.log(streak.quickestMs / this.#budgetMs) / Math.log(STEP_SAVING));
    this.#step = Math.min(Math.max(this.#step + (slow ? drop : -1), 0), STEPS.length - 1);
    this.#streak = newStreak(slow);
  }
}
