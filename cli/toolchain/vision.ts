/** PyTorch and transformers, in an environment of their own. */
import { installEnvironment, locateEnvironment } from '../launcher/conda.js';

const FILES = ['toolchain/vision.yml', 'toolchain/vision.txt'] as const;

/** Models are then taken from the cache or from a folder, and the hub is never asked. */
export const NO_DOWNLOADS = { HF_HUB_OFFLINE: '1' };

export function locateVision() {
  return locateEnvironment(...FILES);
}

/** Returns the variable that names the environment. Where that is set, even empty, it stands. */
export async function installVision(): Promise<NodeJS.Dict<string>> {
  const given = process.env.SPLAT_FIGHTER_VISION;
  if (given === undefined) await installEnvironment('PyTorch and transformers', ...FILES);
  return { SPLAT_FIGHTER_VISION: given ?? locateVision().folder };
}
