'use server';

import { refresh } from 'next/cache';
import { saveFighter } from '#server/fighters/manage.ts';
import { deleteJob } from '#server/jobs/owned.ts';
import { currentViewer } from '#server/web/session.ts';
import { site } from '#server/web/site.ts';
import { attempt } from './attempt.ts';

export async function saveFighterAction(id: string, form: FormData) {
  return attempt(async () => {
    await saveFighter(site().backend, await currentViewer(), id, Object.fromEntries(form));
    refresh();
  });
}

export async function deleteFighterAction(id: string) {
  return attempt(async () => {
    await deleteJob(site().backend, await currentViewer(), id);
    return '/fighters';
  });
}
