/** Finds a program that installs from conda-forge, or gets one. */
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { cacheFolder, projectFolder } from './folders.js';
import { makeOnce } from './once.js';
import { explain, Problem } from './problem.js';
import { findProgram, run } from './programs.js';

/** The conda organisation's own installer library, which needs no more than Python and pip. */
const RATTLER = 'py-rattler==0.30.0';

const BY_HAND =
  process.platform === 'darwin'
    ? 'brew install micromamba'
    : 'sudo apt-get install --yes python3-pip';

export async function findInstaller() {
  return findProgram('micromamba', 'mamba', 'conda') ?? (await fetchMicromamba());
}

async function fetchMicromamba() {
  const folder = join(cacheFolder(), 'micromamba');
  try {
    await makeOnce({ label: 'Installing micromamba', folder, version: RATTLER }, async () => {
      rmSync(folder, { recursive: true, force: true });
      const rattler = join(folder, 'rattler');
      await run('python3', ['-m', 'pip', 'install', '--target', rattler, RATTLER]);
      await run('python3', [join(projectFolder, 'cli/launcher/fetch_micromamba.py'), folder], {
        env: { ...process.env, PYTHONPATH: rattler },
      });
    });
  } catch (error) {
    throw new Problem(
      `${explain(error)}\n\nSplat Fighter needs micromamba, mamba or conda on PATH, or else ` +
        `Python with pip to get one. Run this, then start again:\n  ${BY_HAND}`,
    );
  }
  return join(folder, 'environment/bin/micromamba');
}
