/** What an arena is made from, and the limit on each kind. */
import { z } from 'zod';
import { describeBytes } from './bytes.ts';
import type { Refusal } from './reconstruction.ts';
import type { Limits } from './settings.ts';

export const sourceKind = z.enum(['video', 'photos', 'splats']);
export type SourceKind = z.infer<typeof sourceKind>;

export const SPLAT_EXTENSIONS = ['.ply', '.spz', '.sog', '.splat', '.ksplat'];

/** A guess, for refusing a file before it is sent. Once it has arrived, its content decides. */
export function kindByName(name: string): SourceKind {
  const lower = name.toLowerCase();
  return SPLAT_EXTENSIONS.some((extension) => lower.endsWith(extension)) ? 'splats' : 'video';
}

const SIZE_RULES = {
  video: {
    subject: 'The video is',
    limit: ({ videoBytes }: Limits) => videoBytes,
    advice: 'Trim it, or film at 1080p: a minute or two is enough.',
  },
  photos: {
    subject: 'The photos are',
    // With a kilobyte or two for each one's header and padding in the archive.
    limit: ({ photos, photoBytes }: Limits) => photos * (photoBytes + 2048),
    advice: 'Leave out those that show almost the same view.',
  },
  splats: {
    subject: 'The splat file is',
    limit: ({ splatBytes }: Limits) => splatBytes,
    advice: 'Export it as SPZ, SOG or compressed PLY, which are far smaller.',
  },
};

export function tooLarge(kind: SourceKind, bytes: number, limits: Limits): Refusal | null {
  const { subject, limit, advice } = SIZE_RULES[kind];
  if (bytes <= limit(limits)) return null;
  const sizes = `${describeBytes(bytes)}, and the limit is ${describeBytes(limit(limits))}`;
  return { cause: 'too-large', message: `${subject} ${sizes}.`, advice };
}
