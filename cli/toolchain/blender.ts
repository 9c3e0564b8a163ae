/** Blender as a Python module, in an environment of its own. */
import { installEnvironment, locateEnvironment } from '../launcher/conda.js';

const FILES = [
  process.platform === 'linux' ? 'toolchain/blender-linux.yml' : 'toolchain/blender.yml',
  'toolchain/blender.txt',
] as const;

export function locateBlender() {
  return locateEnvironment(...FILES);
}

/** Returns the variable that names the environment. */
export async function installBlender(): Promise<NodeJS.Dict<string>> {
  await installEnvironment('Blender', ...FILES);
  return { SPLAT_FIGHTER_BLENDER: locateBlender().folder };
}
