/** A match against the CPU that begins at a moment of a replay. */
import type { Scenery } from '#contracts/replay-file.ts';
import type { Film } from '#game/replay/film.ts';
import type { Side } from '#game/sim/snapshot.ts';
import type { Bout } from '../bout.ts';
import { loadPreferences } from '../preferences.ts';
import { lineupOf, placeOf } from './scenery.ts';

export function takeoverOf(film: Film, scenery: Scenery, tick: number, side: Side): Bout {
  const { roundsToWin, roundSeconds } = film.log.setup;
  const listing = {
    ...{ id: film.billing.arena?.id ?? '', name: scenery.arena?.name ?? 'A bare stage' },
    ...{ builtIn: scenery.arena?.url.startsWith('/arenas/') ?? false, by: null, canManage: false },
    visibility: 'unlisted' as const,
    coverUrl: scenery.arena ? `${scenery.arena.url}cover.jpg` : '/front.jpg',
  };
  return {
    mode: 'cpu',
    arena: { ...listing, ...placeOf(film, scenery) },
    ...lineupOf(film, scenery),
    level: loadPreferences().level,
    roundsToWin,
    roundSeconds,
    from: { log: film.log, tick, side },
  };
}
