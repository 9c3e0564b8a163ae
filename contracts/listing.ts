/** An arena as the site's pages show it. */
import { z } from 'zod';
import { arenaManifest } from './arena.ts';
import { quality } from './settings.ts';

export const VISIBILITIES = ['private', 'unlisted', 'public'] as const;
export const visibility = z.enum(VISIBILITIES);

export const arenaListing = z.object({
  id: z.string(),
  name: z.string(),
  builtIn: z.boolean(),
  /** The uploader's name. */
  by: z.string().nullable(),
  visibility,
  /** Whether the viewer may rename, share and delete it. */
  canManage: z.boolean(),
  /** Fights that began in it. Those in built-in arenas are not counted. */
  plays: z.int().optional(),
  /** An admin's reason. Only its owner sees it then. */
  takenDown: z.string().nullish(),
  /** Of the manifest's folder, with the closing slash. */
  url: z.string(),
  coverUrl: z.string(),
});

export const arenaDetails = arenaListing.extend({
  manifest: arenaManifest,
  /** What players get now. A built-in arena has no revisions. */
  revision: z
    .object({
      number: z.int(),
      quality,
      /** A back end's name, or `owner`. */
      scaleSource: z.string(),
      /** A job is at work on the next one. */
      isChanging: z.boolean(),
      /** Its master is final, and has a draft. */
      isEditable: z.boolean(),
    })
    .nullable(),
});

export type ArenaListing = z.infer<typeof arenaListing>;
export type ArenaDetails = z.infer<typeof arenaDetails>;
