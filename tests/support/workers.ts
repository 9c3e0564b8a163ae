import { RECONSTRUCTION_QUEUE, WORKER_NOTICES } from '#contracts/reconstruction.ts';
import { newId } from '#server/ids.ts';

/** The notice of a worker that is not there. */
export function addWorker({ blobs }, fields = {}) {
  const usual = { name: 'test', queues: [RECONSTRUCTION_QUEUE], backends: [], doing: [] };
  const notice = { ...usual, trainsOnGpu: false, sculptsOnGpu: false, ...fields };
  return blobs.put(`${WORKER_NOTICES}/${newId()}.json`, JSON.stringify(notice));
}
