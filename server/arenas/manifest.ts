import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type ArenaManifest, arenaManifest } from '#contracts/arena.ts';

/** Of a revision's folder, or a built-in arena's. */
export async function readManifest(folder: string): Promise<ArenaManifest> {
  return arenaManifest.parse(JSON.parse(await readFile(join(folder, 'manifest.json'), 'utf8')));
}
