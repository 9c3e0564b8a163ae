/** Programs from conda-forge, in environments under the cache folder. */
import { readFileSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { cacheFolder, projectFolder } from './folders.js';
import { findInstaller } from './installer.js';
import { fingerprint, isMade, makeOnce } from './once.js';
import { run } from './programs.js';

/**
 * Each content of the files has a folder of its own, so that two versions can run side by side.
 * @param {string} environmentFile
 * @param {string} [requirementsFile]
 */
export function locateEnvironment(environmentFile, requirementsFile) {
  const version = fingerprint([environmentFile, ...(requirementsFile ? [requirementsFile] : [])]);
  const folder = join(cacheFolder(), `${basename(environmentFile, '.yml')}-${version}`);
  return { folder, version, bin: join(folder, 'bin'), installed: isMade(folder, version) };
}

/**
 * The list under `dependencies:`. Specifications work with all three installers; files do not.
 * @param {string} environmentFile
 */
function packagesOf(environmentFile) {
  const [, list = ''] = readFileSync(join(projectFolder, environmentFile), 'utf8').split(
    /^dependencies:/m,
  );
  return [...list.matchAll(/^\s*-\s*([^\s#]+)/gm)].map(([, specification = '']) => specification);
}

/**
 * Installs the environment unless it is there, and returns its folder of programs.
 * @param {string} contents What the user is told is being installed.
 * @param {string} environmentFile
 * @param {string} [requirementsFile] Python packages. The environment must then have `uv`.
 * @param {string[]} [options] For `uv pip install`.
 */
export async function installEnvironment(
  contents,
  environmentFile,
  requirementsFile,
  options = [],
) {
  const { folder, version, bin, installed } = locateEnvironment(environmentFile, requirementsFile);
  if (installed) return bin;
  const installer = await findInstaller();
  const env = {
    MAMBA_ROOT_PREFIX: join(cacheFolder(), 'downloads/conda'),
    UV_CACHE_DIR: join(cacheFolder(), 'downloads/uv'),
    ...process.env,
  };
  await makeOnce({ label: `Installing ${contents}`, folder, version }, async () => {
    rmSync(folder, { recursive: true, force: true });
    const channel = ['--override-channels', '--channel', 'conda-forge'];
    const packages = packagesOf(environmentFile);
    await run(installer, ['create', '--yes', '--prefix', folder, ...channel, ...packages], { env });
    if (requirementsFile === undefined) return;
    // Each stage is a new process, and would spend seconds on imports where it may not keep bytecode.
    const target = ['--python', join(bin, 'python'), '--compile-bytecode'];
    const args = ['pip', 'install', ...target, ...options, '-r', requirementsFile];
    await run(join(bin, 'uv'), args, { env, cwd: projectFolder });
  });
  return bin;
}
