/** The play counts that the gallery shows. */
import type { Bout } from './bout.ts';

/** Practice and a trial are no match, a spectator plays none, and a guest cannot name a private arena. */
export function isPlay({ arena, mode, remote }: Bout): boolean {
  const isWatched = remote?.corners.every(({ player }) => player === 'Remote') ?? false;
  const isBorrowed = arena.visibility === 'private' && !arena.canManage;
  return !arena.builtIn && !isBorrowed && mode !== 'practice' && mode !== 'trial' && !isWatched;
}

/** A count that is lost is no reason to trouble a player. */
export function countPlay(bout: Bout): void {
  if (!isPlay(bout)) return;
  fetch(`/api/arenas/${bout.arena.id}/plays`, { method: 'POST', keepalive: true }).catch(() => {});
}
