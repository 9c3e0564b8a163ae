import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs, styleText } from 'node:util';
import type { Deployment } from '#contracts/deployment.ts';
import { issueSetupToken } from '#server/accounts/setup.ts';
import { openBackend } from '#server/backend.ts';
import { readSettings } from '#server/settings.ts';
import { interruptible } from '../interruptible.ts';
import { dataFolder } from '../launcher/folders.js';
import { explain, Problem } from '../launcher/problem.js';
import { say, step } from '../launcher/status-line.js';
import { type DataFolder, layOut } from '../services/data-folder.ts';
import { findRunning, Instance } from '../services/instance.ts';
import { holdSitePort, LOOPBACK } from '../services/ports.ts';
import { buildSite, localUrl, startSite } from '../services/site.ts';
import { startReconstructionWorker, startWorkflowWorker } from '../services/workers.ts';
import { gpuOffer } from '../toolchain/nerfstudio.ts';

const OPTIONS = {
  host: { type: 'string', default: LOOPBACK },
  'public-url': { type: 'string' },
  dev: { type: 'boolean', default: false },
} as const;

interface StartOptions {
  host: string;
  publicUrl: string | undefined;
  dev: boolean;
}

function originOf(publicUrl: string): string {
  const url = URL.parse(publicUrl);
  if (url === null || !/^https?:$/.test(url.protocol) || url.pathname !== '/') {
    throw new Problem(`--public-url must look like https://fight.example, not "${publicUrl}".`);
  }
  return url.origin;
}

/** A copy that is stopping, or `splat-fighter arena`, will let go of the folder: wait for those. */
async function claim(data: DataFolder, interrupted: AbortSignal): Promise<Instance> {
  const wait = async () => {
    for (;;) {
      await interruptible(interrupted, sleep(500));
      const instance = await Instance.claim(data);
      if (instance !== null) return instance;
      const url = findRunning(data)?.siteUrl;
      if (url) {
        throw new Problem(
          `Splat Fighter is already running at ${url}. For a second copy, set SPLAT_FIGHTER_DATA to another folder.`,
        );
      }
    }
  };
  return (await Instance.claim(data)) ?? step(`Waiting for whatever is using ${data.root}`, wait);
}

async function announce(where: Deployment, url: string): Promise<void> {
  const backend = openBackend(where);
  const token = await issueSetupToken(backend).finally(() => backend.close());
  say(`\n  Splat Fighter is running at ${styleText('bold', url)}`);
  if (token !== null) say(`  Become its first admin (works once): ${url}/setup/${token}`);
  say('  Ctrl-C stops it.\n');
}

async function serve(instance: Instance, data: DataFolder, options: StartOptions): Promise<never> {
  const { supervisor } = instance;
  const { port, release } = await holdSitePort(options.host);
  const url = options.publicUrl ?? localUrl(options.host, port);
  const [where, build] = await Promise.all([
    step('Starting PostgreSQL and Temporal', () => instance.startStores(url)),
    options.dev ? undefined : buildSite(),
  ]);
  await release();
  const address = { host: options.host, port, url };
  await step('Starting the site', () => startSite(supervisor, { data, where, address, build }));
  await announce(where, url);

  // The game is playable from here on. Uploads wait in the queue until the workers are up.
  await Promise.all([
    startWorkflowWorker(supervisor, where),
    startReconstructionWorker(supervisor, where),
  ]).then(
    () => say('✓ Ready to turn rooms into arenas'),
    (error: unknown) => {
      const outlook = 'The site stays up, and uploads wait until a start that gets past this.';
      if (!supervisor.stopping) say(`${explain(error)}\n${outlook}`, process.stderr);
    },
  );
  const offer = await gpuOffer();
  if (offer !== null) say(offer);
  return new Promise(() => {});
}

export async function start(words: string[], interrupted: AbortSignal): Promise<number> {
  const { values } = parseArgs({ args: words, options: OPTIONS });
  const { host, dev, 'public-url': given } = values;
  const options = { host, dev, publicUrl: given === undefined ? undefined : originOf(given) };
  const data = layOut(dataFolder());
  readSettings(data.settings);

  const instance = await claim(data, interrupted);
  try {
    await interruptible(interrupted, serve(instance, data, options));
  } catch (error) {
    if (!interrupted.aborted) throw error;
  } finally {
    await step('Stopping', () => instance.stop());
  }
  return 0;
}
