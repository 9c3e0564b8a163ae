import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs, styleText } from 'node:util';
import type { Deployment } from '#contracts/deployment.ts';
import { readSettings } from '#server/settings.ts';
import { interruptible } from '../interruptible.ts';
import { dataFolder } from '../launcher/folders.js';
import { explain, Problem } from '../launcher/problem.js';
import { say, step } from '../launcher/status-line.js';
import { type DataFolder, layOut } from '../services/data-folder.ts';
import { checkEnvironment, originOf, type Role, roleOf } from '../services/environment.ts';
import { findRunning, Instance } from '../services/instance.ts';
import { holdSitePort, LOOPBACK } from '../services/ports.ts';
import { connected } from '../services/reach.ts';
import { offerSetup } from '../services/setup-link.ts';
import { buildSite, localUrl, startSite } from '../services/site.ts';
import { startReconstructionWorker, startWorkflowWorker } from '../services/workers.ts';
import { isHunyuanChecked } from '../toolchain/hunyuan.ts';
import {
  checkNerfstudio,
  gpuOffer,
  installNerfstudio,
  requireCard,
} from '../toolchain/nerfstudio.ts';
import { installReconstruction } from '../toolchain/reconstruction.ts';

const OPTIONS = {
  host: { type: 'string', default: LOOPBACK },
  'public-url': { type: 'string' },
  only: { type: 'string' },
  dev: { type: 'boolean', default: false },
} as const;

const WORKERS_READY = '✓ Ready to turn rooms into arenas';

interface StartOptions {
  host: string;
  publicUrl: string | undefined;
  role: Role | undefined;
  dev: boolean;
}

/** A copy that is stopping, or `splat-fighter arena`, will let go of the folder: wait for those. */
async function claim(data: DataFolder, role: Role | undefined, interrupted: AbortSignal) {
  const wait = async (): Promise<Instance> => {
    for (;;) {
      await interruptible(interrupted, sleep(500));
      const instance = await Instance.claim(data, role);
      if (instance !== null) return instance;
      const running = findRunning(data);
      if (running?.siteUrl || running?.role) {
        const how = running.role ? `as a ${running.role}` : `at ${running.siteUrl}`;
        throw new Problem(
          `Splat Fighter is already running ${how}. For a second copy, set SPLAT_FIGHTER_DATA to another folder.`,
        );
      }
    }
  };
  return (
    (await Instance.claim(data, role)) ?? step(`Waiting for whatever is using ${data.root}`, wait)
  );
}

async function announce(where: Deployment, url: string, { role }: StartOptions): Promise<void> {
  const setup = await connected(where, (backend) => offerSetup(backend, url, role !== undefined));
  // One part alone keeps standard output for its logs.
  const stream = role ? process.stderr : process.stdout;
  say(`\n  Splat Fighter is running at ${styleText('bold', url, { stream })}`, stream);
  if (setup !== null) say(`  ${setup}`, stream);
  say('  Ctrl-C stops it.\n', stream);
}

async function serveSite(instance: Instance, data: DataFolder, options: StartOptions) {
  const { host, role } = options;
  const { port, release } = await holdSitePort(host);
  const url = options.publicUrl ?? localUrl(host, port);
  const label = role ? 'Reaching the stores' : 'Starting PostgreSQL and Temporal';
  const [where, build] = await Promise.all([
    step(label, () => instance.startStores(url)),
    options.dev ? undefined : buildSite(),
  ]);
  await release();
  const site = { data, where, address: { host, port, url }, build };
  await step('Starting the site', () => startSite(instance.supervisor, site));
  await announce(where, url, options);
  return { where, url };
}

async function serveAll(instance: Instance, data: DataFolder, options: StartOptions) {
  const { supervisor } = instance;
  const { where, url: publicUrl } = await serveSite(instance, data, options);
  // The game is playable from here on. Uploads wait in the queue until the workers are up.
  await Promise.all([
    startWorkflowWorker(supervisor, where, { publicUrl }),
    startReconstructionWorker(supervisor, where, { publicUrl }),
  ]).then(
    () => say(WORKERS_READY),
    (error: unknown) => {
      const outlook = 'The site stays up, and uploads wait until a start that gets past this.';
      if (!supervisor.stopping) say(`${explain(error)}\n${outlook}`, process.stderr);
    },
  );
  const offer = await gpuOffer();
  if (offer !== null) say(offer);
}

/** An image is built without a card, so its kernels are compiled at its first start. */
async function prepareCard(): Promise<void> {
  await requireCard();
  if (isHunyuanChecked() || process.env.SPLAT_FIGHTER_NERFSTUDIO !== undefined) return;
  await installNerfstudio();
  await checkNerfstudio(await installReconstruction());
}

async function serveWorker(instance: Instance, { role, publicUrl }: StartOptions) {
  const { supervisor } = instance;
  const queue = role === 'gpu-worker' ? 'gpu' : 'cpu';
  const where = await step('Reaching the stores', () => instance.startStores(publicUrl ?? null));
  if (queue === 'gpu') await prepareCard();
  await Promise.all([
    queue === 'cpu' && startWorkflowWorker(supervisor, where, { publicUrl }),
    startReconstructionWorker(supervisor, where, { publicUrl, queue }),
  ]);
  say(WORKERS_READY, process.stderr);
}

async function serve(instance: Instance, data: DataFolder, options: StartOptions): Promise<never> {
  if (options.role === undefined) await serveAll(instance, data, options);
  else if (options.role === 'site') await serveSite(instance, data, options);
  else await serveWorker(instance, options);
  return new Promise(() => {});
}

export async function start(words: string[], interrupted: AbortSignal): Promise<number> {
  const { values } = parseArgs({ args: words, options: OPTIONS });
  const { host, dev } = values;
  const [role, publicUrl] = [roleOf(values.only), originOf(values['public-url'])];
  checkEnvironment(role, publicUrl);
  const data = layOut(dataFolder());
  if (readSettings(data.settings).mail && role === 'worker' && publicUrl === undefined) {
    throw new Problem('--only worker still needs --public-url, for the links in its mail.');
  }

  const instance = await claim(data, role, interrupted);
  try {
    await interruptible(interrupted, serve(instance, data, { host, dev, role, publicUrl }));
  } catch (error) {
    if (!interrupted.aborted) throw error;
  } finally {
    await step('Stopping', () => instance.stop());
  }
  return 0;
}
