/** Hunyuan3D's multi-view model, in an environment of its own. Only ever installed on request. */
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { installEnvironment, locateEnvironment } from '../launcher/conda.js';
import { isMade, makeOnce } from '../launcher/once.js';
import { run } from '../launcher/programs.js';
import type { PythonTools } from './reconstruction.ts';

const FILES = ['toolchain/hunyuan.yml', 'toolchain/hunyuan.txt'] as const;

export const HUNYUAN_LICENCE =
  'Tencent’s licence for Hunyuan3D does not cover the EU, the UK or South Korea, and forbids even ' +
  'showing what it makes there. Read docs/photo-fighters.md before you open the site to others.';

/** Stamped once the weights have been fetched, and have loaded onto the card. */
function trial() {
  const { folder, version } = locateEnvironment(...FILES);
  return { folder: join(folder, 'trial'), version };
}

function variable() {
  return { SPLAT_FIGHTER_HUNYUAN: locateEnvironment(...FILES).folder };
}

export function isHunyuanChecked(): boolean {
  return isMade(trial().folder, trial().version);
}

/** What makes a worker offer the model, once that is known to work. */
export function hunyuanVariables(): NodeJS.Dict<string> {
  return isHunyuanChecked() ? variable() : {};
}

/** Needs no card. Returns the variable that names the environment. */
export async function installHunyuan(): Promise<NodeJS.Dict<string>> {
  await installEnvironment('Hunyuan3D, PyTorch and CUDA', ...FILES);
  return variable();
}

export async function checkHunyuan({ python, env }: PythonTools): Promise<void> {
  await makeOnce({ label: 'Fetching Hunyuan3D’s weights, and trying them', ...trial() }, () => {
    mkdirSync(trial().folder, { recursive: true });
    const words = ['-m', 'splat_fighter.fighters.hunyuan.check'];
    return run(python, words, { env: { ...env, ...variable() } });
  });
}
