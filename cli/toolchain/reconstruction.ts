import { hash } from 'node:crypto';
import { globSync, mkdirSync, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { installEnvironment, locateEnvironment } from '../launcher/conda.js';
import { projectFolder } from '../launcher/folders.js';
import { makeOnce } from '../launcher/once.js';
import { run } from '../launcher/programs.js';

const FILES = ['toolchain/reconstruction.yml', 'gpu-activities-py/requirements.txt'] as const;
const SOURCE = 'gpu-activities-py/src';

export interface PythonTools {
  bin: string;
  python: string;
  env: NodeJS.ProcessEnv;
}

export function locateReconstruction() {
  return locateEnvironment(...FILES);
}

/** Python, ffmpeg and the Python packages, without the trainer's compiled kernels. */
export async function installPython(): Promise<PythonTools> {
  const bin = await installEnvironment('Python, ffmpeg and COLMAP', ...FILES);
  const env = {
    ...process.env,
    PATH: `${bin}${delimiter}${process.env.PATH}`,
    PYTHONPATH: join(projectFolder, SOURCE),
    PYTHONNOUSERSITE: '1',
    PYTHONUNBUFFERED: '1',
  };
  return { bin, python: join(bin, 'python'), env };
}

/** All that the reconstruction worker needs. */
export async function installReconstruction(): Promise<PythonTools> {
  const tools = await installPython();
  // Numba keeps compiled kernels by their source's path and time, so the stamp does too.
  const sources = globSync(`${SOURCE}/splat_fighter/training/**/*.py`, { cwd: projectFolder });
  const times = sources.sort().map((file) => statSync(join(projectFolder, file)).mtimeMs);
  const version = hash('sha256', times.join());
  const copy = hash('sha256', projectFolder).slice(0, 12);
  const folder = join(locateReconstruction().folder, `kernels-${copy}`);
  const env = { ...tools.env, NUMBA_CACHE_DIR: folder };
  await makeOnce({ label: 'Compiling the trainer for this processor', folder, version }, () => {
    mkdirSync(folder, { recursive: true });
    return run(tools.python, ['-m', 'splat_fighter.training.warm_up'], { env });
  });
  return { ...tools, env };
}
