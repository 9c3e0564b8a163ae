/** From an edit to the job that bakes it into a revision. */

import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Viewer } from '#contracts/account.ts';
import { type ArenaEdit, arenaEdit, bakeRequest } from '#contracts/edit.ts';
import { faultOf } from '#game/edit/checks.ts';
import { playAfter } from '#game/edit/placement.ts';
import { courseFaultOf } from '#game/modes/trial/circuit.ts';
import { assertApproved } from '../accounts/approval.ts';
import type { Backend } from '../backend.ts';
import { newId } from '../ids.ts';
import { jobFolder } from '../jobs/folders.ts';
import { submitJob } from '../jobs/lifecycle.ts';
import { assertRoomForJob } from '../quotas.ts';
import { parseOrReject, Rejection } from '../rejection.ts';
import { amendDraft, conflict, requireDraft } from './drafts.ts';
import { currentRevision, publishedOf } from './revisions.ts';

const EDIT_FILE = 'edit.json';

/** Returns the job's id. The edit is copied, so that the draft can go on changing. */
export async function bake(
  backend: Backend,
  arenaId: string,
  edit: ArenaEdit,
  isTrial: boolean,
): Promise<string> {
  const { db, blobs } = backend;
  const fault =
    edit.course && courseFaultOf(playAfter(edit, await publishedOf(backend, arenaId)), edit.course);
  if (fault) throw new Rejection('invalid', fault);
  const { ownerId, name } = await db.arena.findUniqueOrThrow({ where: { id: arenaId } });
  const { quality } = await currentRevision(backend, arenaId);
  const job = { id: newId(), arenaId, ownerId, name, quality };
  const key = `${jobFolder(job)}/order`;
  await blobs.publish(key, (folder) => writeFile(join(folder, EDIT_FILE), JSON.stringify(edit)));
  const task = { kind: 'revise', edit: `${key}/${EDIT_FILE}`, isTrial } as const;
  if (await submitJob(backend, { ...job, task })) return job.id;
  await blobs.remove(jobFolder(job));
  throw new Rejection('invalid', 'The arena is still being worked on. Wait until that is done.');
}

/** Publishes or tries the draft, if it is still the one that its sender sees. */
export async function bakeDraft(
  backend: Backend,
  viewer: Viewer | null,
  arenaId: string,
  body: unknown,
): Promise<string> {
  assertApproved(viewer);
  const { number, isTrial } = parseOrReject(bakeRequest, body);
  const draft = await requireDraft(backend, viewer, arenaId);
  if (draft.number !== number) throw conflict();
  await assertRoomForJob(backend, viewer.id);
  return bake(backend, arenaId, draft.edit, isTrial);
}

/** Accepts the suggestions named, or all, and publishes the draft. The others stay suggestions. */
export async function acceptProps(
  backend: Backend,
  arenaId: string,
  ids?: readonly unknown[],
): Promise<string> {
  const accepting = (edit: ArenaEdit): ArenaEdit => ({
    ...edit,
    props: edit.props.map((prop) =>
      prop.status === 'suggested' && (ids?.includes(prop.id) ?? true)
        ? { ...prop, status: 'accepted' }
        : prop,
    ),
  });
  const draft = await backend.db.arenaDraft.findUniqueOrThrow({ where: { arenaId } });
  const edit = accepting(arenaEdit.parse(draft.edit));
  const fault = faultOf(edit, draft.splats);
  if (fault) throw new Rejection('invalid', fault);
  const jobId = await bake(backend, arenaId, edit, false);
  await amendDraft(backend, arenaId, accepting);
  return jobId;
}
