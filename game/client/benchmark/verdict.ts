/** Frame times, against the gate that the game must pass. */

export const GATE = { p99Ms: 20, longMs: 50 } as const;

export interface Verdict {
  readonly frames: number;
  readonly p50Ms: number;
  readonly p99Ms: number;
  readonly longestMs: number;
  readonly longFrames: number;
  readonly passes: boolean;
}

/** The least value that this share of them does not exceed. */
export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? Number.NaN;
}

export function verdictOn(framesMs: readonly number[]): Verdict {
  const p99Ms = percentile(framesMs, 0.99);
  const longFrames = framesMs.filter((ms) => ms > GATE.longMs).length;
  return {
    frames: framesMs.length,
    p50Ms: percentile(framesMs, 0.5),
    p99Ms,
    longestMs: percentile(framesMs, 1),
    longFrames,
    passes: p99Ms <= GATE.p99Ms && longFrames === 0,
  };
}
