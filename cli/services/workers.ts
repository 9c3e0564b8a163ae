import { join } from 'node:path';
import type { Deployment } from '#contracts/deployment.ts';
import { projectFolder } from '../launcher/folders.js';
import { say } from '../launcher/status-line.js';
import { installBlender } from '../toolchain/blender.ts';
import { hunyuanVariables } from '../toolchain/hunyuan.ts';
import { installKeypoints } from '../toolchain/keypoints.ts';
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

function without(consequence: string): (error: Error) => NodeJS.Dict<string> {
  return (error) => {
    say(`${consequence}: ${error.message.split('\n').at(-1)}`);
    return {};
  };
}

/** Installs its tools first. It gets no database URL: stages only read and write blobs. */
export async function startReconstructionWorker(
  supervisor: Supervisor,
  { DATABASE_URL: _, ...where }: Deployment,
): Promise<void> {
  const { python, env } = await installReconstruction();
  const tools = {
    ...nerfstudioVariables(),
    ...hunyuanVariables(),
    ...env,
    ...(await installVision().catch(without('Arenas will be made without pretrained models'))),
    ...(await installBlender().catch(without('No fighters can be made, for lack of Blender'))),
    ...(await installKeypoints().catch(without('Fighters will be fitted to outlines alone'))),
  };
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
