'use server';

import { deleteReplay } from '#server/replays/sharing.ts';
import { currentViewer } from '#server/web/session.ts';
import { site } from '#server/web/site.ts';
import { attempt } from './attempt.ts';

export async function deleteReplayAction(id: string) {
  return attempt(async () => {
    await deleteReplay(site().backend, await currentViewer(), id);
    return '/replays';
  });
}
