/** A match's input log: all that is needed to play it again, tick for tick. */
import { z } from 'zod';
import { arenaPlay } from './arena.ts';

export const REPLAY_VERSION = 1;

/** Two hours, which also bounds the work of verifying a replay. */
export const MOST_REPLAY_TICKS = 2 * 60 * 60 * 60;

const checksum = z.int().min(0).max(0xffff_ffff);

/** One player's inputs: the byte that was held, and for how many ticks. */
export const inputRuns = z.array(z.tuple([z.int().min(0).max(255), z.int().positive()]));

export const matchSetup = z.object({
  /** Ids from the roster. */
  fighters: z.tuple([z.string(), z.string()]),
  play: arenaPlay,
  roundsToWin: z.int().min(1).max(9),
  /** Null for rounds without a time limit. */
  roundSeconds: z.int().min(1).max(999).nullable(),
});

export const replayFacts = z.object({
  rulesVersion: z.int().positive(),
  /** Of both fighters' frame data, without the names. */
  frameDataChecksum: checksum,
  setup: matchSetup,
  ticks: z.int().min(0).max(MOST_REPLAY_TICKS),
  /** Of the packed state at every tick, so that no difference along the way goes unseen. */
  checksum,
});

export const replay = replayFacts
  .extend({ version: z.literal(REPLAY_VERSION), inputs: z.tuple([inputRuns, inputRuns]) })
  .refine(
    ({ inputs, ticks }) =>
      inputs.every((runs) => runs.reduce((sum, [, length]) => sum + length, 0) === ticks),
    { path: ['inputs'], error: 'they do not add up to the number of ticks' },
  );

export type InputRuns = z.infer<typeof inputRuns>;
export type MatchSetup = z.infer<typeof matchSetup>;
export type Replay = z.infer<typeof replay>;
