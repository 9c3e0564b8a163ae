/** The GPU back end: nerfstudio, in an environment of its own. */
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { installEnvironment, locateEnvironment } from '../launcher/conda.js';
import { isMade, makeOnce } from '../launcher/once.js';
import { Problem } from '../launcher/problem.js';
import { run } from '../launcher/programs.js';
import type { PythonTools } from './reconstruction.ts';

const FILES = ['toolchain/nerfstudio.yml', 'toolchain/nerfstudio.txt'] as const;

/** The first that runs CUDA 13, which PyTorch is built with. */
const OLDEST_DRIVER = 580;

export interface Card {
  name: string;
  driver: number;
}

/** The first NVIDIA card whose driver answers. */
export async function findCard(): Promise<Card | null> {
  const query = ['--query-gpu=name,driver_version', '--format=csv,noheader'];
  const answer = await run('nvidia-smi', query).catch(() => '');
  const [, name, driver] = answer.match(/^(.+), (\d+)\./m) ?? [];
  return name === undefined ? null : { name, driver: Number(driver) };
}

export async function requireCard(): Promise<Card> {
  const card = await findCard();
  if (card === null) {
    throw new Problem('No NVIDIA card answers to nvidia-smi. Arenas are trained on the CPU.');
  }
  if (card.driver >= OLDEST_DRIVER) return card;
  throw new Problem(`The NVIDIA driver is ${card.driver}. Update it to ${OLDEST_DRIVER} or later.`);
}

/** The compiled kernels, which are stamped once they have passed the check on the card. */
function kernels() {
  const { folder, version } = locateEnvironment(...FILES);
  return { folder: join(folder, 'kernels'), version };
}

export function isNerfstudioChecked(): boolean {
  return isMade(kernels().folder, kernels().version);
}

function variable() {
  return { SPLAT_FIGHTER_NERFSTUDIO: locateEnvironment(...FILES).folder };
}

/** What makes a worker train with nerfstudio, once that is known to work. */
export function nerfstudioVariables(): NodeJS.Dict<string> {
  return isNerfstudioChecked() ? variable() : {};
}

/** Needs no card. Returns the variables that name the environment. */
export async function installNerfstudio(): Promise<NodeJS.Dict<string>> {
  await installEnvironment('nerfstudio, PyTorch and CUDA', ...FILES);
  return variable();
}

export async function checkNerfstudio({ python, env }: PythonTools): Promise<void> {
  await makeOnce({ label: 'Compiling the GPU kernels, and trying them', ...kernels() }, () => {
    mkdirSync(kernels().folder, { recursive: true });
    return run(python, ['-m', 'splat_fighter.nerfstudio.check'], {
      env: { ...env, ...variable() },
    });
  });
}

/** For somebody whose card is not being used. */
export async function gpuOffer(): Promise<string | null> {
  const card = isNerfstudioChecked() ? null : await findCard();
  return (
    card &&
    `Your ${card.name} could train sharper arenas. To install that: npm run gpu (or splat-fighter gpu)`
  );
}
