/** The Python workers, as each of them describes itself in the blob store. */
import { basename } from 'node:path';
import {
  NOTICE_SECONDS,
  WORKER_NOTICES,
  type WorkerNotice,
  workerNotice,
} from '#contracts/reconstruction.ts';
import type { Backend } from '../backend.ts';

/** A few notices may be missed on a busy machine, and clocks differ a little. */
const SILENCE_MS = 4.5 * NOTICE_SECONDS * 1000;
const FORGOTTEN_AFTER_MS = 3600_000;

export type LiveWorker = WorkerNotice & { id: string; seenAt: Date };

export async function liveWorkers({ blobs }: Backend): Promise<LiveWorker[]> {
  const fresh = (await blobs.list(WORKER_NOTICES)).filter(
    ({ modified }) => Date.now() - modified.getTime() < SILENCE_MS,
  );
  const workers = fresh.map(async ({ key, modified: seenAt }) => {
    const notice = workerNotice.safeParse(await blobs.readJson(key)).data;
    return notice ? [{ ...notice, id: basename(key, '.json'), seenAt }] : [];
  });
  return (await Promise.all(workers)).flat();
}

/** A worker that was killed has left its notice behind. */
export async function sweepNotices({ blobs }: Backend): Promise<void> {
  for (const { key, modified } of await blobs.list(WORKER_NOTICES)) {
    if (Date.now() - modified.getTime() > FORGOTTEN_AFTER_MS) await blobs.remove(key);
  }
}
