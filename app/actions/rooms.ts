'use server';

import { refresh } from 'next/cache';
import { assertApproved } from '#server/accounts/approval.ts';
import { acceptProps } from '#server/arenas/baking.ts';
import { requireDraft } from '#server/arenas/drafts.ts';
import { changeArena } from '#server/arenas/manage.ts';
import { correctScale } from '#server/arenas/scale.ts';
import { cancelJob, retryJob } from '#server/jobs/lifecycle.ts';
import { deleteJob, requireJob } from '#server/jobs/owned.ts';
import { assertRoomForJob } from '#server/quotas.ts';
import { giveUpUpload } from '#server/uploads/arrivals.ts';
import { currentViewer } from '#server/web/session.ts';
import { site } from '#server/web/site.ts';
import { attempt } from './attempt.ts';

export async function cancelJobAction(id: string) {
  return attempt(async () => {
    const { backend } = site();
    await requireJob(backend, await currentViewer(), id);
    await cancelJob(backend, id);
  });
}

export async function retryJobAction(id: string) {
  return attempt(async () => {
    const { backend } = site();
    const viewer = await currentViewer();
    assertApproved(viewer);
    await requireJob(backend, viewer, id);
    await assertRoomForJob(backend, viewer.id);
    await retryJob(backend, id);
    refresh();
  });
}

export async function discardUploadAction(id: string) {
  return attempt(async () => {
    await giveUpUpload(site().backend, await currentViewer(), id);
    refresh();
  });
}

export async function deleteRoomAction(id: string) {
  return attempt(async () => {
    await deleteJob(site().backend, await currentViewer(), id);
    return '/jobs';
  });
}

export async function changeArenaAction(id: string, form: FormData) {
  return attempt(async () => {
    await changeArena(site().backend, await currentViewer(), id, Object.fromEntries(form));
    refresh();
  });
}

export async function correctScaleAction(id: string, form: FormData) {
  return attempt(async () => {
    const viewer = await currentViewer();
    return `/jobs/${await correctScale(site().backend, viewer, id, Object.fromEntries(form))}`;
  });
}

export async function acceptPropsAction(id: string, form: FormData) {
  return attempt(async () => {
    const { backend } = site();
    const viewer = await currentViewer();
    assertApproved(viewer);
    await requireDraft(backend, viewer, id);
    const ids = form.getAll('prop');
    if (ids.length === 0) return `/arenas/${id}/fight?now`;
    await assertRoomForJob(backend, viewer.id);
    return `/jobs/${await acceptProps(backend, id, ids)}?next=fight`;
  });
}
