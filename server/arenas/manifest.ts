import { type ArenaManifest, arenaManifest } from '#contracts/arena.ts';
import type { Blobs } from '../blobs.ts';

/** Of a revision's folder. */
export async function readManifest(blobs: Blobs, key: string): Promise<ArenaManifest> {
  return arenaManifest.parse(await blobs.readJson(`${key}/manifest.json`));
}
