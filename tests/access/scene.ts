/** Six viewers, and one of everything that the owner among them can have. */

import { PREVIEW_FILE } from '#contracts/arena-workflow.ts';
import { BLANK_EDIT, EDITOR_SPLATS } from '#contracts/edit.ts';
import { FIGHTER_FILES } from '#contracts/fighter.ts';
import { MEASURING_FILE } from '#contracts/scale.ts';
import { writeFilm } from '#game/replay/film-file.ts';
import { hashPassword } from '#server/accounts/passwords.ts';
import { issueToken } from '#server/accounts/tokens.ts';
import { shareReplay } from '#server/replays/sharing.ts';
import { filmedMatch } from '../fight/support/films.ts';
import savedArena from '../server/saved/arena-v1.json' with { type: 'json' };
import { rowMakers } from '../support/rows.ts';
import { tusClient } from '../support/tus.ts';
import { botRun } from '../trial/support/runs.ts';

export const VIEWERS = ['anonymous', 'pending', 'suspended', 'owner', 'other', 'admin'];
export const PASSWORD = 'long enough';
/** In the name of all the owner's things, to be looked for in what others are sent. */
export const SECRET_NAME = 'Secret den';

const STANDINGS = {
  pending: { approval: 'pending' },
  suspended: { approval: 'suspended' },
  admin: { role: 'admin' },
};
const passwordHash = await hashPassword(PASSWORD);
export const { film: FILM } = await filmedMatch({ ticks: 10 });
export const { submission: RUN } = botRun(savedArena.play);
const VIEW = { picture: '0.jpg', fieldOfView: [60, 40], depths: [[1000]] };

/**
 * Each thing is made when it is first asked for. With `isOwn`, it is the viewer's, whoever that is.
 * The replay is of the owner's things, and the owner's unless it `isAnothers`.
 */
export function sceneFor(
  backend,
  who,
  { visibility = 'private', isOwn = false, reveals = false, isAnothers = false } = {},
) {
  const { db, blobs } = backend;
  const make = rowMakers(backend);
  const once = (maker) => {
    let made = null;
    return () => {
      made ??= maker();
      return made;
    };
  };
  const viewer = once(async () =>
    who === 'anonymous' ? null : make.user({ passwordHash, ...STANDINGS[who] }),
  );
  const owner = once(async () => ((isOwn || who === 'owner') && (await viewer())) || make.user());
  const things = { name: SECRET_NAME, visibility };

  const arena = once(async () => {
    const { id } = await make.arena(await owner(), things);
    const key = `jobs/${id}/revision`;
    for (const file of [
      'room.spz',
      'cover.jpg',
      'master.ply',
      '0.jpg',
      EDITOR_SPLATS,
      'chair.jpg',
    ]) {
      await blobs.put(`${key}/${file}`, SECRET_NAME);
    }
    await blobs.put(`${key}/${MEASURING_FILE}`, JSON.stringify({ views: [VIEW] }));
    await blobs.put(`${key}/props.json`, '{"props":[]}');
    await blobs.put(`${key}-trial/manifest.json`, String(await blobs.read(`${key}/manifest.json`)));
    const first = await db.arenaRevision.findFirst({ where: { arenaId: id } });
    await blobs.put(`${key}/edit.json`, JSON.stringify(BLANK_EDIT));
    const trial = { number: 2, isTrial: true, key: `${key}-trial`, editKey: `${key}/edit.json` };
    await db.arenaRevision.create({ data: { ...first, ...trial } });
    const draft = {
      arenaId: id,
      edit: BLANK_EDIT,
      splats: 5000,
      filesKey: key,
      suggestionsKey: key,
    };
    await db.arenaDraft.create({ data: draft });
    await db.jobStage.create({ data: { jobId: id, name: 'train' } });
    await blobs.put(`jobs/${id}/${PREVIEW_FILE}`, SECRET_NAME);
    return id;
  });

  const fighter = once(async () => {
    const { id, key } = await make.fighter(await owner(), things);
    for (const file of FIGHTER_FILES) await blobs.put(`${key}/${file}`, SECRET_NAME);
    return id;
  });

  const replay = once(async () => {
    const things = {
      arena: { id: await arena(), name: SECRET_NAME, revision: 1 },
      skins: [await fighter(), null],
    };
    const sharer = { ...(isAnothers ? await make.user() : await owner()), approval: 'approved' };
    const file = await writeFilm({ ...FILM, billing: { ...FILM.billing, ...things } });
    return shareReplay(backend, sharer, file, reveals);
  });

  /** The path of a stranger's time in the arena. */
  const time = once(async () => {
    const id = await arena();
    const board = `${id} ${RUN.course} ${RUN.rules}`;
    const run = { board, player: id, name: SECRET_NAME, fighter: 'boxer', ticks: 1 };
    await db.bestTime.create({
      data: { id, ...run, ghost: Buffer.from(SECRET_NAME), arenaId: id },
    });
    return `/api/leaderboards/${id}/${id}`;
  });

  const token = async (purpose, user) =>
    issueToken(backend, { purpose, userId: user.id, lifeSeconds: 600 });

  return {
    ...{ db, make, viewer, arena, fighter, replay, time },
    job: async (status) => (await make.job(await owner(), { status, name: SECRET_NAME })).id,
    upload: async () => tusClient(backend).begin({ ...(await owner()), approval: 'approved' }, 5),
    pass: async () => token('upload', await make.user()),
    reset: async () => token('reset', await make.user()),
    invitation: async () => token('invitation', await make.user({ role: 'admin' })),
    member: async (fields) => (await make.user(fields)).id,
  };
}
