import type { Viewer } from '#contracts/account.ts';
import type { ArenaListing } from '#contracts/listing.ts';
import type { Arena } from '../generated/client.ts';
import { owns } from '../ownership.ts';

export interface ListedArena
  extends Pick<Arena, 'id' | 'name' | 'ownerId' | 'visibility' | 'plays' | 'takenDown'> {
  /** Its owner's name. */
  by: string | null;
  revision: number | undefined;
}

export function listingOf(arena: ListedArena, viewer: Viewer | null): ArenaListing {
  const { id, name, by, visibility, plays, takenDown } = arena;
  const url = `/api/arenas/${id}/${arena.revision}/`;
  const files = { url, coverUrl: `${url}cover.jpg` };
  const canManage = owns(viewer, arena);
  return { id, name, builtIn: false, by, visibility, canManage, plays, takenDown, ...files };
}
