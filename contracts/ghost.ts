/** The head of a ghost's file. docs/time-trial.md has the rest of its layout. */
import { z } from 'zod';
import { MOST_STOPS } from './course.ts';

export const GHOST_VERSION = 1;

export const ghostHead = z.object({
  /** The key of the course that it was run on. */
  course: z.string().max(64),
  /** An id from the roster. */
  fighter: z.string().max(64),
  /** Ticks from the start signal to each stop. The last is its time. */
  splits: z.array(z.int().positive()).min(1).max(MOST_STOPS),
  /** Its frames number their poses by this list. */
  poses: z.array(z.string()).max(1000),
});

export type GhostHead = z.infer<typeof ghostHead>;
