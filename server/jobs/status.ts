import { UNFINISHED } from '#contracts/job.ts';

/** A filter for jobs. */
export const unfinished = { status: { in: [...UNFINISHED] } };
