import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type ArenaManifest, arenaManifest } from '#contracts/arena.ts';
import type { ArenaListing } from '#contracts/listing.ts';

function builtIn(id: string, name: string): ArenaListing {
  const url = `/arenas/${id}/`;
  const rights = { visibility: 'public', canManage: false } as const;
  return { id, name, builtIn: true, by: null, ...rights, url, coverUrl: `${url}cover.jpg` };
}

export const FEATURED_ARENA = builtIn('dorm', 'The Dorm');

/** They have the same format as any other arena, and lie under `public/arenas`. */
export const BUILT_IN_ARENAS: readonly ArenaListing[] = [
  FEATURED_ARENA,
  builtIn('dojo', 'The Dojo'),
  builtIn('arcade', 'The Arcade'),
];

export async function builtInManifest(id: string): Promise<ArenaManifest> {
  const file = join(process.cwd(), 'public/arenas', id, 'manifest.json');
  return arenaManifest.parse(JSON.parse(await readFile(file, 'utf8')));
}
