import type { Quality } from '#contracts/settings.ts';
import type { Backend } from '../backend.ts';
import { readWorkerNotice } from './worker-notice.ts';

/** The operator's choice, or else the best that the worker makes in minutes. */
export async function defaultQuality(backend: Backend): Promise<Quality> {
  const chosen = backend.settings.defaultQuality;
  return chosen ?? ((await readWorkerNotice(backend))?.trainsOnGpu ? 'high' : 'standard');
}
