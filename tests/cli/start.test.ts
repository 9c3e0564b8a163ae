import { readFileSync, rmSync } from 'node:fs';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { isAlive, pidOf } from '#cli/launcher/identity.js';
import { lockHolder } from '#cli/launcher/lock.js';
import { run } from '#cli/launcher/programs.js';
import { openBackend } from '#server/backend.ts';
import { makingJob } from '#server/jobs/lifecycle.ts';
import { launch, launchSite } from '../support/command.ts';
import { newDataFolder } from '../support/data.ts';

vi.setConfig({ testTimeout: 600_000 });

const data = newDataFolder();
afterAll(() => rmSync(data.root, { recursive: true }));

const services = () => JSON.parse(readFileSync(data.processes, 'utf8'));
const living = (list) => list.filter(({ identity }) => isAlive(identity)).map(({ name }) => name);

async function start() {
  const site = await launchSite(data, [], { SPLAT_FIGHTER_LOG_LEVEL: 'error' });
  onTestFinished(site.stop);
  return site;
}

async function withDatabase(work) {
  const backend = openBackend(JSON.parse(readFileSync(data.addresses, 'utf8')).where);
  return work(backend.db).finally(() => backend.close());
}

test('start runs everything, turns a second start away, and stops everything on Ctrl-C', async () => {
  const site = await start();
  expect((await fetch(`${site.url}/api/health`)).status).toBe(200);
  expect(await (await fetch(site.setupUrl)).text()).toContain('Become admin');
  await site.printed(/Ready to turn rooms into arenas/);
  expect(living(services()).sort()).toEqual([
    'postgres',
    'reconstruction-worker',
    'site',
    'temporal',
    'workflow-worker',
  ]);

  const again = await launch(['start'], data).ended;
  expect(again).toMatchObject({ status: 1, lastLine: expect.stringContaining(site.url) });

  const other = newDataFolder();
  onTestFinished(() => rmSync(other.root, { recursive: true }));
  const clash = await launch(['start'], other, { PORT: new URL(site.url).port }).ended;
  expect(clash).toMatchObject({ status: 1, lastLine: expect.stringMatching(/Port \d+ is in use/) });

  expect((await site.stop()).status).toBe(0);
  expect(living(services())).toEqual([]);
});

test('nothing outlives a kill -9 of the command', async () => {
  const site = await start();
  await site.printed(/Ready to turn rooms into arenas/);
  process.kill(pidOf(lockHolder(data.lock)), 'SIGKILL');
  await expect.poll(() => living(services()), { timeout: 60_000 }).toEqual([]);
});

test('a start after kill -9 of the command and the database recovers, with its data', async () => {
  const first = await start();
  const made = makingJob({ id: 'kept', name: 'Kept', quality: 'draft' }, 'uploads/kept');
  const job = { ...made, status: 'ready' };
  await withDatabase((db) => db.job.create({ data: job }));

  // Its watchdogs die with it, so the other services are left running.
  const owner = pidOf(lockHolder(data.lock));
  process.kill(owner, 'SIGSTOP');
  const processes = await run('ps', ['-A', '-o', 'ppid=,pid=,comm=']);
  for (const [, pid] of processes.matchAll(new RegExp(`^ *${owner} +(\\d+) +(\\S*/)?sh$`, 'gm'))) {
    process.kill(Number(pid), 'SIGKILL');
  }
  const before = services();
  process.kill(pidOf(before.find(({ name }) => name === 'postgres').identity), 'SIGKILL');
  process.kill(owner, 'SIGKILL');
  await first.ended;
  expect(living(before)).toContain('temporal');

  const second = await start();
  expect(living(before)).toEqual([]);
  expect((await fetch(`${second.url}/api/health`)).status).toBe(200);
  expect(await withDatabase((db) => db.job.findMany())).toMatchObject([job]);
});
