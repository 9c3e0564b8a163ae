import { join } from 'node:path';
import type { Deployment } from '#contracts/deployment.ts';
import { projectFolder } from '../launcher/folders.js';
import { say } from '../launcher/status-line.js';
import { installBlender } from '../toolchain/blender.ts';
import { hunyuanVariables } from '../toolchain/hunyuan.ts';
import { nerfstudioVariables } from '../toolchain/nerfstudio.ts';
import { installReconstruction } from '../toolchain/reconstruction.ts';
import { installVision } from '../toolchain/vision.ts';
import type { Supervisor } from './supervisor.ts';

export function startWorkflowWorker(supervisor: Supervisor, where: Deployment): Promise<void> {
  return supervisor.start({
    name: 'workflow-worker',
    program: process.execPath,
    args: [join(projectFolder, 'activities/worker.ts')],
    options: { cwd: projectFolder, env: { ...process.env, ...where } },
    stopSignal: 'SIGINT',
    isReady: (log) => log.includes('RUNNING'),
  });
}

/** Installs its tools first. It gets no database URL: stages only read and write blobs. */
export async function startReconstructionWorker(
  supervisor: Supervisor,
  { DATABASE_URL: _, ...where }: Deployment,
): Promise<void> {
  const { python, env } = await installReconstruction();
  const vision = await installVision().catch((error: Error) => {
    say(`Arenas will be made without pretrained models: ${error.message.split('\n').at(-1)}`);
    return {};
  });
  const blender = await installBlender().catch((error: Error) => {
    say(`No fighters can be made, for lack of Blender: ${error.message.split('\n').at(-1)}`);
    return {};
  });
  const tools = { ...nerfstudioVariables(), ...hunyuanVariables(), ...env, ...vision, ...blender };
  await supervisor.start({
    name: 'reconstruction-worker',
    program: python,
    args: ['-m', 'splat_fighter.worker'],
    options: {
      cwd: projectFolder,
      env: { ...tools, ...where, DATABASE_URL: undefined },
    },
    stopSignal: 'SIGINT',
    isReady: (log) => /\bready\b/i.test(log),
  });
}
