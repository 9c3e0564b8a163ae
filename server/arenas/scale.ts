/** An owner measures an arena, and corrects its scale. */
import type { Viewer } from '#contracts/account.ts';
import { type ArenaEdit, BLANK_EDIT } from '#contracts/edit.ts';
import {
  MEASURING_FILE,
  type MeasuringView,
  measuringViews,
  scaleCorrection,
} from '#contracts/scale.ts';
import { withScale } from '#game/edit/placement.ts';
import { assertApproved } from '../accounts/approval.ts';
import type { Backend } from '../backend.ts';
import { assertId } from '../ids.ts';
import { ownedBy } from '../ownership.ts';
import { assertRoomForJob } from '../quotas.ts';
import { parseOrReject, Rejection } from '../rejection.ts';
import { bake } from './baking.ts';
import type { RevisionFile } from './catalogue.ts';
import { amendDraft } from './drafts.ts';
import { readEdit } from './revisions.ts';

const PICTURE = /^\d+\.jpg$/;

/** The newest, unless `number` names one. */
function ownRevision({ db }: Backend, viewer: Viewer | null, arenaId: string, number?: number) {
  assertId(arenaId);
  return db.arenaRevision.findFirst({
    where: { arenaId, number, isTrial: false, arena: ownedBy(viewer) },
    orderBy: { number: 'desc' },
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
  const file = await backend.blobs.readJson(`${revision.measuringKey}/${MEASURING_FILE}`);
  const { views } = measuringViews.parse(file);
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
  return revision && `${revision.measuringKey}/${file}`;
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
  const published = newest.editKey ? await readEdit(backend, newest.editKey) : BLANK_EDIT;
  const resized = (edit: ArenaEdit) => withScale(edit, edit.placement.scale * correction.factor);
  await assertRoomForJob(backend, viewer.id);
  const jobId = await bake(backend, arenaId, resized(published), false);
  await amendDraft(backend, arenaId, resized);
  return jobId;
}
