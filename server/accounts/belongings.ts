/** All that is an account's own, under the names that it has in their download. */

import { extname } from 'node:path';
import { jobTask } from '#contracts/job.ts';
import { REPLAY_ENDING } from '#contracts/replay-file.ts';
import type { Backend } from '../backend.ts';
import type { Blobs } from '../blobs.ts';
import type { Job, User } from '../generated/client.ts';

export type Belonging = { name: string } & (
  | { json: unknown }
  | { key: string }
  | { bytes: Uint8Array }
);

const EXPORT_VERSION = 1;

/** An upload is stored without its name, and a file without an ending opens nowhere. */
const ENDINGS: readonly [ending: string, offset: number, mark: string][] = [
  ['.tar', 257, 'ustar'],
  ['.mov', 4, 'ftypqt'],
  ['.mp4', 4, 'ftyp'],
  ['.webm', 0, '\x1a\x45\xdf\xa3'],
  ['.avi', 8, 'AVI '],
  ['.ply', 0, 'ply'],
  ['.glb', 0, 'glTF'],
  ['.zip', 0, 'PK'],
  ['.spz', 0, '\x1f\x8b'],
  ['.spz', 0, 'NGSP'],
];

/** A name that every file system takes. The id keeps two of the same name apart. */
function folderName({ id, name }: Job): string {
  const plain = name.replace(/[\s\p{Cc}/\\:*?"<>|.]+/gu, ' ').trim();
  return `${[...plain].slice(0, 40).join('')} ${id}`.trim();
}

async function* filesUnder(blobs: Blobs, folder: string, name: string): AsyncIterable<Belonging> {
  for (const { key } of await blobs.list(folder))
    yield { name: name + key.slice(folder.length), key };
}

async function* sourcesOf({ blobs }: Backend, job: Job, into: string): AsyncIterable<Belonging> {
  const task = jobTask.parse(job.task);
  if (!job.hasSources || task.kind === 'revise') return;
  const key = task.source;
  if ((await blobs.stat(key)) === null) return yield* filesUnder(blobs, key, `${into}/source`);
  const head = (await blobs.read(key, 512)).toString('latin1');
  const [ending = ''] = ENDINGS.find(([, offset, mark]) => head.startsWith(mark, offset)) ?? [];
  yield { name: `${into}/source${ending}`, key };
}

async function* arenaOf(
  { db, blobs }: Backend,
  id: string,
  into: string,
): AsyncIterable<Belonging> {
  const revision = await db.arenaRevision.findFirst({
    where: { arenaId: id, isTrial: false },
    orderBy: { number: 'desc' },
    include: { arena: { include: { draft: true } } },
  });
  if (revision === null) return;
  const { name, visibility, plays, takenDown, createdAt, draft } = revision.arena;
  yield { name: `${into}/arena.json`, json: { name, visibility, plays, takenDown, createdAt } };
  yield* filesUnder(blobs, revision.key, `${into}/published`);
  yield { name: `${into}/master${extname(revision.masterKey)}`, key: revision.masterKey };
  if (revision.editKey !== null) yield { name: `${into}/edit.json`, key: revision.editKey };
  if (draft !== null) yield { name: `${into}/draft-edit.json`, json: draft.edit };
}

async function* fighterOf(backend: Backend, id: string, into: string): AsyncIterable<Belonging> {
  const fighter = await backend.db.fighter.findUnique({ where: { id } });
  if (fighter === null) return;
  const { name, base, height, visibility, takenDown, createdAt } = fighter;
  const json = { name, base, height, visibility, takenDown, createdAt };
  yield { name: `${into}/fighter.json`, json };
  yield* filesUnder(backend.blobs, fighter.key, `${into}/published`);
}

export async function* listBelongings(backend: Backend, user: User): AsyncIterable<Belonging> {
  const { db } = backend;
  const { id, name, email, role, approval, approvalNote, wantsMail, createdAt } = user;
  const providers = await db.identity.findMany({ where: { userId: id }, omit: { userId: true } });
  const jobs = await db.job.findMany({
    where: { ownerId: id, maker: { isDoomed: false } },
    orderBy: { createdAt: 'asc' },
  });
  const account = {
    id,
    name,
    email,
    role,
    approval,
    approvalNote,
    wantsMail,
    createdAt,
    providers,
  };
  yield { name: 'account.json', json: { version: EXPORT_VERSION, ...account } };
  yield {
    name: 'jobs.json',
    json: jobs.map(({ id, arenaId, name, quality, status, createdAt, endedAt }) => {
      return { id, makesOrChanges: arenaId, name, quality, status, createdAt, endedAt };
    }),
  };
  for (const job of jobs.filter((it) => it.id === it.arenaId)) {
    const isFighter = jobTask.parse(job.task).kind === 'fighter';
    const into = `${isFighter ? 'fighters' : 'arenas'}/${folderName(job)}`;
    yield* (isFighter ? fighterOf : arenaOf)(backend, job.id, into);
    yield* sourcesOf(backend, job, into);
  }
  for (const replay of await db.replay.findMany({ where: { ownerId: id }, select: { id: true } })) {
    const bytes = (await db.replay.findUnique({ where: replay }))?.file;
    if (bytes) yield { name: `replays/${replay.id}${REPLAY_ENDING}`, bytes };
  }
  const select = { board: true, fighter: true, ticks: true, setAt: true };
  const times = await db.bestTime.findMany({ where: { userId: id }, select });
  if (times.length > 0) yield { name: 'best-times.json', json: times };
}
