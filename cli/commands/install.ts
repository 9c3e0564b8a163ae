import { parseArgs } from 'node:util';
import { interruptible } from '../interruptible.ts';
import { say } from '../launcher/status-line.js';
import { type Role, roleOf } from '../services/environment.ts';
import { buildSite } from '../services/site.ts';
import { installBlender } from '../toolchain/blender.ts';
import { installKeypoints } from '../toolchain/keypoints.ts';
import { installNerfstudio } from '../toolchain/nerfstudio.ts';
import { installReconstruction } from '../toolchain/reconstruction.ts';
import { installGpuVision, installVision } from '../toolchain/vision.ts';

/** Unlike a start, it does without nothing. */
async function installFor(role: Role | undefined): Promise<void> {
  if (role === undefined || role === 'site') await buildSite();
  if (role === 'site') return;
  await installReconstruction();
  if (role === 'gpu-worker') {
    await installNerfstudio();
    await installGpuVision();
  }
  await installVision();
  await installBlender();
  await installKeypoints();
}

export async function install(words: string[], interrupted: AbortSignal): Promise<number> {
  const { values } = parseArgs({ args: words, options: { only: { type: 'string' } } });
  await interruptible(interrupted, installFor(roleOf(values.only)));
  say('✓ Installed');
  return 0;
}
