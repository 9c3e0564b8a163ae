import type { ArenaListing } from '#contracts/listing.ts';
import { listArenas } from '#server/arenas/gallery.ts';
import { currentViewer } from '#server/web/session.ts';
import { site } from '#server/web/site.ts';

/** As many as a player would leaf through. The gallery has the rest, each with its own link. */
const MOST_ARENAS = 40;

/** What the arena select offers this visitor: `first`, then their own, then everybody's. */
export async function arenaChoice(first: ArenaListing): Promise<[ArenaListing, ...ArenaListing[]]> {
  const { own, open } = await listArenas(site().backend, await currentViewer());
  const others = [...own, ...open].filter(({ id }) => id !== first.id);
  return [first, ...others.slice(0, MOST_ARENAS - 1)];
}
