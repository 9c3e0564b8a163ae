/** What the upload page and the tus endpoint agree on. An upload is one file: photos are a tar. */

import { z } from 'zod';
import { fighterName } from './fighter.ts';
import { plainText } from './names.ts';
import { concept, quality } from './settings.ts';
import { sourceKind } from './source.ts';

export const UPLOAD_ENDPOINT = '/api/uploads';

/** Holds the token from a QR code, in place of a session. */
export const PASS_HEADER = 'Upload-Pass';

export const LONGEST_ARENA_NAME = 60;

export const arenaName = plainText('Give the arena a name.', LONGEST_ARENA_NAME, "An arena's name");

const MOST_WORDS = 5;

/** What an uploader wants found besides the usual furniture, with commas between. */
export const propWords = z
  .string()
  .transform((text) => text.split(',').filter((word) => word.trim() !== ''))
  .pipe(z.array(concept).max(MOST_WORDS, `Name at most ${MOST_WORDS} things to look for.`));

/** tus's `Upload-Metadata`. `kind` only picks the limit that is checked before the first byte. */
export const uploadMetadata = z.object({
  name: arenaName,
  quality: quality.optional(),
  kind: sourceKind.default('video'),
  // tus sends an empty value as null.
  words: propWords.nullish(),
});

/** The same for a fighter, whose photos or model always come as a tar. */
export const fighterMetadata = z.object({
  kind: z.literal('fighter'),
  name: fighterName,
  consent: z.literal('given', 'Confirm that this is you, or somebody who has agreed to it.'),
});

/** How long a QR code can begin an upload. */
export const PASS_MINUTES = 15;

/** `id` is the upload's, and then its job's. */
export const passState = z.union([
  z.object({ state: z.enum(['unused', 'void']) }),
  z.object({ state: z.enum(['sending', 'sent']), id: z.string() }),
]);

export type PassState = z.infer<typeof passState>;
