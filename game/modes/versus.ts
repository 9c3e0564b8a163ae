/** A run of matches between the same two sides. */
import type { Side } from '#game/sim/snapshot.ts';

export type Outcome = Side | 'draw';

export interface Score {
  readonly wins: readonly [number, number];
  readonly draws: number;
  /** Who won the latest match, and how many in a row. */
  readonly streak: { readonly side: Side; readonly length: number } | null;
}

export const NO_SCORE: Score = { wins: [0, 0], draws: 0, streak: null };

export function scoreAfter({ wins, draws, streak }: Score, outcome: Outcome): Score {
  if (outcome === 'draw') return { wins, draws: draws + 1, streak: null };
  return {
    wins: outcome === 0 ? [wins[0] + 1, wins[1]] : [wins[0], wins[1] + 1],
    draws,
    streak: { side: outcome, length: streak?.side === outcome ? streak.length + 1 : 1 },
  };
}
