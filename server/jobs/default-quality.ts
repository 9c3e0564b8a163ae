import type { Quality } from '#contracts/settings.ts';
import type { Backend } from '../backend.ts';
import { liveWorkers } from './workers.ts';

/** The operator's choice, or else the best that a worker makes in minutes. */
export async function defaultQuality(backend: Backend): Promise<Quality> {
  const chosen = backend.settings.defaultQuality;
  if (chosen) return chosen;
  return (await liveWorkers(backend)).some(({ trainsOnGpu }) => trainsOnGpu) ? 'high' : 'standard';
}
