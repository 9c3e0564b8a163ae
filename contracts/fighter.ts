/** A custom fighter. It is a skin: the sim, replays and netcode know only its base. */
import { z } from 'zod';
import { visibility } from './listing.ts';
import { tidyName } from './names.ts';

export const FIGHTER_VERSION = 1;

/** Metres, by the ids of the built-in fighters. */
export const BASE_HEIGHTS = { boxer: 1.77, kicker: 1.73, grappler: 1.83 } as const;
export const base = z.enum(['boxer', 'kicker', 'grappler']);
/** A fighter is made at this one's height, and scaled on loading if it is given another. */
export const FIRST_BASE = 'boxer';

export const PORTRAITS = ['guard', 'calm', 'cheer'] as const;
export const portrait = z.enum(PORTRAITS);

export const MODEL_FILE = 'fighter.glb';
export const pictureFile = (pose: Portrait, framing: 'head' | 'figure'): string =>
  `${pose}-${framing}.webp`;
/** All that a published fighter's folder holds for players. */
export const FIGHTER_FILES = [
  MODEL_FILE,
  ...PORTRAITS.flatMap((pose) => [pictureFile(pose, 'head'), pictureFile(pose, 'figure')]),
];

/** `manifest.json`, beside those. */
export const fighterManifest = z.object({
  version: z.literal(FIGHTER_VERSION),
  height: z.number().positive(),
  bytes: z.int(),
  triangles: z.int(),
  /** What made its mesh, or `upload`. */
  backend: z.string(),
});

export const fighterName = z
  .string('Give the fighter a name.')
  .transform(tidyName)
  .pipe(z.string().min(1, 'Give the fighter a name.'));

/** All that a game needs to show one. */
export const skin = z.object({
  id: z.string(),
  name: z.string(),
  base,
  portrait,
  /** Of the model in its file, in metres. */
  height: z.number().positive(),
  /** Whether anybody but its owner can load it. Otherwise a lobby sees it only if it is lent. */
  isShared: z.boolean(),
  /** Of its folder, with the closing slash, while it is lent to a lobby. */
  url: z.string().optional(),
});

export const fighterListing = skin.extend({
  /** The uploader's name. */
  by: z.string().nullable(),
  visibility,
  /** Until its owner has accepted it, it is in no fighter select and nobody else's to see. */
  isAccepted: z.boolean(),
  /** An admin's reason. Only its owner sees it then. */
  takenDown: z.string().nullish(),
  canManage: z.boolean(),
});

export const fighterFileUrl = ({ id, url }: Pick<Skin, 'id' | 'url'>, file: string): string =>
  (url ?? `/api/fighters/${id}/`) + file;

export type Base = z.infer<typeof base>;
export type Portrait = z.infer<typeof portrait>;
export type Skin = z.infer<typeof skin>;
export type FighterListing = z.infer<typeof fighterListing>;
