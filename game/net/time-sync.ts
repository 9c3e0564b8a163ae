/** The peer that guesses more runs a little slower, and the other faster, until both guess alike. */

/** The newest tick's weight in the average depth. */
const SMOOTHING = 1 / 24;
/** Change of speed for each tick of lead. With much more, the peers would swing round each other. */
const GAIN = 0.015;
/** Too little to see or to feel, and enough to make up ten ticks in seven seconds. */
const LARGEST_CHANGE = 0.015;

export class TimeSync {
  /** Smoothed, in ticks. */
  depth = 0;
  remoteDepth: number | null = null;

  /** Call it for each tick that is played. */
  sample(depth: number): void {
    this.depth += SMOOTHING * (depth - this.depth);
  }

  /** 1 is the game's own. */
  get speed(): number {
    // A tick of lead adds one to this side's depth, and takes one off the other's.
    const lead = (this.depth - (this.remoteDepth ?? this.depth)) / 2;
    return 1 - Math.max(-LARGEST_CHANGE, Math.min(LARGEST_CHANGE, GAIN * lead));
  }
}
