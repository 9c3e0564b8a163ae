/** MediaPipe, in an environment of its own. Its models are inside its package. */
import { installEnvironment, locateEnvironment } from '../launcher/conda.js';

const FILES = ['toolchain/keypoints.yml', 'toolchain/keypoints.txt'] as const;

export function locateKeypoints() {
  return locateEnvironment(...FILES);
}

/** Returns the variable that names the environment. */
export async function installKeypoints(): Promise<NodeJS.Dict<string>> {
  // The list leaves out what MediaPipe needs only for sound and language models, such as JAX.
  await installEnvironment('MediaPipe', ...FILES, ['--no-deps']);
  return { SPLAT_FIGHTER_KEYPOINTS: locateKeypoints().folder };
}
