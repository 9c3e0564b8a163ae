import { readFile } from 'node:fs/promises';
import { WORKER_NOTICE, workerNotice } from '#contracts/reconstruction.ts';
import type { Quality } from '#contracts/settings.ts';
import type { Backend } from '../backend.ts';

/** The operator's choice, or else the best that the worker makes in minutes. */
export async function defaultQuality({ settings, blobs }: Backend): Promise<Quality> {
  if (settings.defaultQuality !== undefined) return settings.defaultQuality;
  const notice = await readFile(blobs.path(WORKER_NOTICE), 'utf8').catch(() => null);
  return notice && workerNotice.parse(JSON.parse(notice)).trainsOnGpu ? 'high' : 'standard';
}
