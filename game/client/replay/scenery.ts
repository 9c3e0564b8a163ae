/** The room and the bodies in which a replay is shown. */
import type { Billing, Scenery } from '#contracts/replay-file.ts';
import type { Film } from '#game/replay/film.ts';
import { type Corner, cornerIn } from '../bout.ts';
import type { Place } from '../room.ts';
import { fetchSkin, type Lineup } from '../skins.ts';
import { bareStage } from './bare-stage.ts';

/** For a file: whatever of it this browser may see. */
export async function sceneryFor({ arena, skins }: Billing, signal: AbortSignal): Promise<Scenery> {
  const url =
    arena &&
    (arena.revision ? `/api/arenas/${arena.id}/${arena.revision}/` : `/arenas/${arena.id}/`);
  const [answer, first, second] = await Promise.all([
    url ? fetch(`${url}manifest.json`, { method: 'HEAD', signal }).catch(() => null) : null,
    skins[0] ? fetchSkin(skins[0], signal) : null,
    skins[1] ? fetchSkin(skins[1], signal) : null,
  ]);
  return {
    arena: arena && url && answer?.ok ? { name: arena.name, url } : null,
    skins: [first, second],
  };
}

/** The stage is the replay's own, whatever the room's is by now. */
export function placeOf({ log: { setup } }: Film, { arena }: Scenery): Place {
  return arena ? { url: arena.url, play: setup.play } : bareStage(setup.play);
}

/** A skin that has another base by now is worn with the one that it fought with. */
export function lineupOf({ log: { setup } }: Film, { skins }: Scenery): Required<Lineup> {
  const worn = (side: 0 | 1) => (skins[side]?.base === setup.fighters[side] ? skins[side] : null);
  return { fighters: setup.fighters, skins: [worn(0), worn(1)] };
}

export function cornersIn(film: Film, scenery: Scenery): readonly [Corner, Corner] {
  const cornerAt = (side: 0 | 1): Corner => ({
    ...cornerIn(lineupOf(film, scenery), side, 'Remote'),
    name: film.billing.players[side],
  });
  return [cornerAt(0), cornerAt(1)];
}
