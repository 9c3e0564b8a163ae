/** Turns a match into its replay file. It is loaded only once there is a match to keep. */
import type { Replay } from '#contracts/replay.ts';
import { REPLAY_ENDING } from '#contracts/replay-file.ts';
import { develop, type Film, titleOf } from '#game/replay/film.ts';
import { writeFilm } from '#game/replay/film-file.ts';
import { pause } from '#game/view/loading/pause.ts';
import type { Bout } from '../bout.ts';
import { billingOf } from './billing.ts';
import { shelve } from './shelf.ts';

export async function fileOf(film: Film): Promise<File> {
  return new File([await writeFilm(film)], film.log.setup.fighters.join('-vs-') + REPLAY_ENDING);
}

export const filmOf = (log: Replay, bout: Bout): Promise<Film> =>
  develop(log, billingOf(bout), { pause });

/** Resolves to its key on the shelf, or to null where the browser keeps nothing. */
export async function keep(log: Replay, bout: Bout): Promise<number | null> {
  const film = await filmOf(log, bout);
  const { playedAt, arena } = film.billing;
  const entry = { playedAt, title: titleOf(film), arena: arena?.name ?? null, ticks: log.ticks };
  return shelve({ ...entry, bytes: await writeFilm(film) });
}
