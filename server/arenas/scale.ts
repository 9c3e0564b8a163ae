/** An owner measures an arena, and corrects its scale. */
import { readFile } from 'node:fs/promises';
import type { Viewer } from '#contracts/account.ts';
import {
  MEASURING_FILE,
  type MeasuringView,
  measuringViews,
  scaleCorrection,
} from '#contracts/scale.ts';
import { assertApproved } from '../accounts/approval.ts';
import type { Backend } from '../backend.ts';
import { assertId, newId } from '../ids.ts';
import { submitJob } from '../jobs/lifecycle.ts';
import { assertRoomForJob } from '../jobs/owned.ts';
import { ownedBy } from '../ownership.ts';
import { parseOrReject, Rejection } from '../rejection.ts';
import type { RevisionFile } from './catalogue.ts';

const PICTURE = /^\d+\.jpg$/;

/** The newest, unless `number` names one. */
function ownRevision({ db }: Backend, viewer: Viewer | null, arenaId: string, number?: number) {
  assertId(arenaId);
  return db.arenaRevision.findFirst({
    where: { arenaId, number, arena: ownedBy(viewer) },
    orderBy: { number: 'desc' },
    include: { arena: true },
  });
}

/** The pictures show the master, so they are for the owner alone. Each `picture` is an address. */
export async function findMeasuringViews(
  backend: Backend,
  viewer: Viewer | null,
  id: string,
): Promise<{ revision: number; views: MeasuringView[] } | null> {
  const revision = await ownRevision(backend, viewer, id);
  if (revision === null) return null;
  const file = backend.blobs.path(`${revision.measuringKey}/${MEASURING_FILE}`);
  const { views } = measuringViews.parse(JSON.parse(await readFile(file, 'utf8')));
  const url = `/api/arenas/${id}/${revision.number}/measuring/`;
  return {
    revision: revision.number,
    views: views.map((view) => ({ ...view, picture: url + view.picture })),
  };
}

export async function findMeasuringPicture(
  backend: Backend,
  viewer: Viewer | null,
  { id, revision: number, file }: RevisionFile,
): Promise<string | null> {
  const revision = PICTURE.test(file) ? await ownRevision(backend, viewer, id, number) : null;
  return revision && backend.blobs.path(`${revision.measuringKey}/${file}`);
}

/** Starts the job that publishes the arena at its new size, and returns the job's id. */
export async function correctScale(
  backend: Backend,
  viewer: Viewer | null,
  arenaId: string,
  form: unknown,
): Promise<string> {
  assertApproved(viewer);
  const correction = parseOrReject(scaleCorrection, form);
  const newest = await ownRevision(backend, viewer, arenaId);
  if (newest === null) throw new Rejection('missing', 'You have no such arena.');
  if (newest.number !== correction.revision) {
    throw new Rejection('invalid', 'The arena has changed since you measured it. Reload the page.');
  }
  await assertRoomForJob(backend, viewer.id);

  const { ownerId, name } = newest.arena;
  const task = { kind: 'rescale', ...correction } as const;
  const job = { id: newId(), arenaId, ownerId, name, quality: newest.quality, task };
  if (!(await submitJob(backend, job))) {
    throw new Rejection('invalid', 'The arena is still being worked on. Wait until that is done.');
  }
  return job.id;
}
