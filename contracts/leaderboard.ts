/** Best times: what a player sends, and what comes back. No time is sent: the server works it out. */
import { z } from 'zod';
import { tidyName } from './names.ts';
import { inputRuns } from './replay.ts';

export const LEADERBOARDS = '/api/leaderboards';
/** In an arena's id's place, for the arcade ladder's board. */
export const LADDER = 'ladder';
/** Carries the secret by which a browser without an account is known. */
export const PLAYER_HEADER = 'x-player';
export const LARGEST_SUBMISSION_BYTES = 1_000_000;
export const LONGEST_CLIMB = { matches: 30, ticks: 60 * 60 * 60 } as const;

export const playerSecret = z.string().regex(/^[0-9a-f]{32}$/);

const entrant = z.object({
  /** Shown for a player without an account. */
  name: z.string().max(200).transform(tidyName),
  /** An id from the roster. */
  fighter: z.string(),
  /** The key of the rules and frame data that it was played under. */
  rules: z.string(),
});

export const runSubmission = entrant.extend({
  /** The key of the course. */
  course: z.string(),
  /** From the start signal to the finish. */
  inputs: inputRuns,
});

export const climbSubmission = entrant.extend({
  /** The ladder's, from which its opponents and their play follow. */
  seed: z.int().min(0).max(0xffff_ffff),
  /** All of them, won or not, with the player's inputs. */
  matches: z
    .array(z.object({ arena: z.string().regex(/^\w{1,40}$/), inputs: inputRuns }))
    .max(LONGEST_CLIMB.matches, `A climb of over ${LONGEST_CLIMB.matches} matches is not ranked.`),
});

const entry = z.object({
  id: z.string(),
  rank: z.int(),
  name: z.string(),
  /** Otherwise the name is one that anybody can type. */
  hasAccount: z.boolean(),
  fighter: z.string(),
  ticks: z.int(),
  isMine: z.boolean(),
  canRemove: z.boolean(),
});

export const standings = z.object({
  /** The key of the course that they are for. Empty for the ladder. */
  course: z.string(),
  players: z.int(),
  top: z.array(entry),
  /** The asker's own, between its neighbours. Empty for one who has no time. */
  aroundMe: z.array(entry),
});

export type RunSubmission = z.infer<typeof runSubmission>;
export type ClimbSubmission = z.infer<typeof climbSubmission>;
export type Entry = z.infer<typeof entry>;
export type Standings = z.infer<typeof standings>;
