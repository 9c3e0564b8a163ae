/** What the upload page and the tus endpoint agree on. */
import { z } from 'zod';
import type { JobProblem } from './job.ts';
import { quality } from './settings.ts';

export const UPLOAD_ENDPOINT = '/api/uploads';

export const LONGEST_ARENA_NAME = 60;

export const arenaName = z
  .string('Give the arena a name.')
  .trim()
  .min(1, 'Give the arena a name.')
  .max(LONGEST_ARENA_NAME, `An arena's name has at most ${LONGEST_ARENA_NAME} characters.`);

/** tus's `Upload-Metadata`. */
export const uploadMetadata = z.object({ name: arenaName, quality: quality.optional() });

export function describeBytes(bytes: number): string {
  if (bytes < 1e6) return `${Math.ceil(bytes / 1e3)} kB`;
  return bytes < 1e9 ? `${+(bytes / 1e6).toFixed(1)} MB` : `${+(bytes / 1e9).toFixed(2)} GB`;
}

export function tooLarge(bytes: number, limit: number): JobProblem | null {
  if (bytes <= limit) return null;
  return {
    cause: 'too-large',
    message: `The video is ${describeBytes(bytes)}, and the limit is ${describeBytes(limit)}.`,
    advice: 'Trim it, or film at 1080p: a minute or two is enough.',
  };
}
