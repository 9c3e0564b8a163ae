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
import { saysReady } from './service-log.ts';
import type { Supervisor } from './supervisor.ts';

interface WorkerOptions {
  /** What links in mail start with. */
  publicUrl?: string;
  /** Without it: the CPU's, and the GPU's too if a card is ready. */
  queue?: 'cpu' | 'gpu';
}

/** Stages read strangers' files, and need only blobs and Temporal. */
const NOT_FOR_STAGES = /^(DATABASE_URL|PG[A-Z]+|AUTH_.*|SPLAT_FIGHTER_METRICS_TOKEN)$/;

function variablesOf({ publicUrl, queue }: WorkerOptions): NodeJS.Dict<string> {
  return {
    ...(publicUrl && { SPLAT_FIGHTER_PUBLIC_URL: publicUrl }),
    ...(queue && { SPLAT_FIGHTER_QUEUES: queue }),
  };
}

export function startWorkflowWorker(
  supervisor: Supervisor,
  where: Deployment,
  options: WorkerOptions = {},
): Promise<void> {
  return supervisor.start({
    name: 'workflow-worker',
    program: process.execPath,
    args: [join(projectFolder, 'activities/worker.ts')],
    options: { cwd: projectFolder, env: { ...process.env, ...where, ...variablesOf(options) } },
    stopSignal: 'SIGINT',
    isReady: saysReady,
  });
}

function without(consequence: string): (error: Error) => NodeJS.Dict<string> {
  return (error) => {
    say(`${consequence}: ${error.message.split('\n').at(-1)}`, process.stderr);
    return {};
  };
}

/** Installs its tools first. */
export async function startReconstructionWorker(
  supervisor: Supervisor,
  where: Deployment,
  options: WorkerOptions = {},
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
  const variables = Object.entries({ ...tools, ...where, ...variablesOf(options) });
  await supervisor.start({
    name: 'reconstruction-worker',
    program: python,
    args: ['-m', 'splat_fighter.worker'],
    options: {
      cwd: projectFolder,
      env: Object.fromEntries(
        variables.filter(([name]) => !NOT_FOR_STAGES.test(name)),
      ) as NodeJS.ProcessEnv,
    },
    stopSignal: 'SIGINT',
    isReady: saysReady,
  });
}
