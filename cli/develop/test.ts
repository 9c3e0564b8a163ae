import { Problem } from '../launcher/problem.js';
import { buildSite } from '../services/site.ts';
import { installBlender } from '../toolchain/blender.ts';
import { installHunyuan } from '../toolchain/hunyuan.ts';
import { installKeypoints } from '../toolchain/keypoints.ts';
import { installNerfstudio } from '../toolchain/nerfstudio.ts';
import { installReconstruction } from '../toolchain/reconstruction.ts';
import { installVisionWithModels, NO_DOWNLOADS } from '../toolchain/vision.ts';
import { packageProgram, runTasks, type Task } from './foreground.ts';
import { onLoopbackOnly } from './loopback-only.ts';
import { installBrowser } from './toolchain/browser.ts';
import { installFirefox } from './toolchain/firefox.ts';
import { installCoturn, installLiveKit } from './toolchain/relays.ts';
import { installSeaweed } from './toolchain/s3.ts';

/** Of the GPU back ends' real packages, which are gigabytes. They run only when asked for. */
const HEAVY_SUITES = new Map([
  ['nerfstudio', installNerfstudio],
  ['hunyuan', installHunyuan],
]);
const SUITES = ['unit', 'python', 'browser', 'online', ...HEAVY_SUITES.keys()];
/** Tests start services of their own, and must never reach an operator's. */
const OPERATORS_SETTING = /^((S3|AWS|TEMPORAL|AUTH)_.*|DATABASE_URL|PORT|SPLAT_FIGHTER_QUEUES)$/;

/** `npm test [-- SUITE [ARGUMENTS]]`: all but the heavy ones, or one with arguments for its runner. */
export async function test([suite, ...args]: string[], interrupted: AbortSignal): Promise<number> {
  if (suite !== undefined && !SUITES.includes(suite)) {
    throw new Problem(`The suites are ${SUITES.join(', ')}. For example: npm test -- unit sim`);
  }
  const { python, env: tools } = await installReconstruction();
  const env = { ...tools };
  for (const name of Object.keys(env)) if (OPERATORS_SETTING.test(name)) delete env[name];
  env.AWS_EC2_METADATA_DISABLED = 'true';
  // `-rfEs` names each test that was skipped, with its reason.
  const pytest = [
    python,
    '-m',
    'pytest',
    '-qrfEs',
    '-c',
    'gpu-activities-py/pyproject.toml',
  ] as const;
  const installHeavy = HEAVY_SUITES.get(suite ?? '');
  if (suite && installHeavy) {
    const command: Task['command'] = [...pytest, `gpu-activities-py/${suite}-tests`, ...args];
    const task = { name: suite, env: { ...env, ...(await installHeavy()) }, command };
    return runTasks([task], interrupted);
  }
  // The other suites are of the CPU back ends, also on a machine with a card.
  env.SPLAT_FIGHTER_NERFSTUDIO = '';
  env.SPLAT_FIGHTER_HUNYUAN = '';
  Object.assign(env, NO_DOWNLOADS, { SPLAT_FIGHTER_VISION: '' });
  Object.assign(env, await installBlender(), await installKeypoints());
  const vision = suite === 'unit' || suite === 'online' ? {} : await installVisionWithModels();
  const runs = (name: string): boolean => suite === undefined || suite === name;
  if (runs('unit') || runs('python')) env.SPLAT_FIGHTER_WEED = await installSeaweed();
  if (runs('browser') || runs('online')) env.SPLAT_FIGHTER_BROWSER = await installBrowser();
  if (runs('browser')) env.SPLAT_FIGHTER_FIREFOX = await installFirefox();
  if (suite !== 'python') await buildSite();
  const tasks: Task[] = [
    { name: 'unit', env, command: [packageProgram('vitest'), 'run', ...args] },
    {
      name: 'python',
      env: { ...env, ...vision },
      command: [
        ...pytest,
        '--durations=10',
        '-o',
        'testpaths=gpu-activities-py/tests',
        '--rootdir=.',
        ...args,
      ],
    },
    {
      name: 'browser',
      env: { ...env, ...vision },
      command: [packageProgram('playwright'), 'test', ...args],
    },
  ];
  if (runs('online')) {
    const relays = {
      SPLAT_FIGHTER_COTURN: await installCoturn(),
      SPLAT_FIGHTER_LIVEKIT: await installLiveKit(),
    };
    const config = ['--config', 'tests/online/playwright.config.ts'];
    const command = await onLoopbackOnly(python, [
      packageProgram('playwright'),
      'test',
      ...config,
      ...args,
    ]);
    tasks.push({ name: 'online', env: { ...env, ...relays }, command });
  }
  return runTasks(
    tasks.filter(({ name }) => runs(name)),
    interrupted,
  );
}
