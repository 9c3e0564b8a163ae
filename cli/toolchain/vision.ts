/** PyTorch and transformers, in an environment of their own. */
import { join } from 'node:path';
import { installEnvironment, locateEnvironment } from '../launcher/conda.js';
import { projectFolder } from '../launcher/folders.js';
import { run } from '../launcher/programs.js';

const FILES = ['toolchain/vision.yml', 'toolchain/vision.txt'] as const;
const GPU_FILES = ['toolchain/vision-gpu.yml', 'toolchain/vision-gpu.txt'] as const;

/** Models are then taken from the cache or from a folder, and the hub is never asked. */
export const NO_DOWNLOADS = { HF_HUB_OFFLINE: '1' };

/** The one with CUDA, once that has been installed. It also runs without a card. */
export function locateVision() {
  const withCuda = locateEnvironment(...GPU_FILES);
  return withCuda.installed ? withCuda : locateEnvironment(...FILES);
}

export async function installGpuVision(): Promise<void> {
  await installEnvironment('PyTorch with CUDA, and transformers', ...GPU_FILES);
}

/** Returns the variable that names the environment. Where that is set, even empty, it stands. */
export async function installVision(): Promise<NodeJS.Dict<string>> {
  const given = process.env.SPLAT_FIGHTER_VISION;
  if (given === undefined && !locateVision().installed)
    await installEnvironment('PyTorch and transformers', ...FILES);
  return { SPLAT_FIGHTER_VISION: given ?? locateVision().folder };
}

/** The prop models that tests and benchmarks use, which themselves then ask no hub. */
const FALLBACK_MODELS = [
  'facebook/detr-resnet-50',
  'facebook/sam2.1-hiera-tiny',
  'microsoft/resnet-50',
];

/** Like `installVision`. A model that cannot be had is done without, as it is in a job. */
export async function installVisionWithModels(): Promise<NodeJS.Dict<string>> {
  const vision = await installVision();
  if (vision.SPLAT_FIGHTER_VISION) {
    const PYTHONPATH = join(projectFolder, 'gpu-activities-py/src');
    const env = { ...process.env, PYTHONPATH, HF_HUB_DISABLE_TELEMETRY: '1' };
    const words = ['-m', 'splat_fighter.vision.models.hub', ...FALLBACK_MODELS];
    await run(join(vision.SPLAT_FIGHTER_VISION, 'bin/python'), words, { env });
  }
  return vision;
}
