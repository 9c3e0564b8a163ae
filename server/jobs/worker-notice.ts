import { readFile } from 'node:fs/promises';
import { WORKER_NOTICE, type WorkerNotice, workerNotice } from '#contracts/reconstruction.ts';
import type { Backend } from '../backend.ts';

/** Null until a worker has started. */
export async function readWorkerNotice({ blobs }: Backend): Promise<WorkerNotice | null> {
  const text = await readFile(blobs.path(WORKER_NOTICE), 'utf8').catch(() => null);
  return text ? workerNotice.parse(JSON.parse(text)) : null;
}
