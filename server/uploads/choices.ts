import { type Limits, QUALITIES, type Quality } from '#contracts/settings.ts';
import type { Backend } from '../backend.ts';
import { defaultQuality } from '../jobs/default-quality.ts';
import { usualJobSeconds } from '../jobs/progress.ts';

export interface UploadChoices {
  qualities: { name: Quality; seconds: number; splatCap: number }[];
  defaultQuality: Quality;
  limits: Limits;
  sourceDays: number;
}

/** What the upload form offers and promises. */
export async function uploadChoices(backend: Backend): Promise<UploadChoices> {
  const { limits, sourceDays } = backend.settings;
  const qualities = await Promise.all(
    QUALITIES.map(async (name) => ({
      name,
      splatCap: backend.settings.qualities[name].splatCap,
      seconds: await usualJobSeconds(backend, name),
    })),
  );
  return { qualities, defaultQuality: await defaultQuality(backend), limits, sourceDays };
}
