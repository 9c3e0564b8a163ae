/** Each of the five services is killed ten times, while uploads arrive and become arenas. */
import { hash, randomInt } from 'node:crypto';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { isAlive, pidOf } from '#cli/launcher/identity.js';
import { findRunning } from '#cli/services/instance.ts';
import { isUnfinished } from '#contracts/job.ts';
import { openBackend } from '#server/backend.ts';
import { readProgress } from '#server/jobs/progress.ts';
import { launchSite } from '../support/command.ts';
import { SAMPLE_SPLATS, SAMPLE_VIDEO } from '../support/data.ts';
import { newSmallDataFolder, servicesOf, stagesBegun } from './support/copies.ts';
import { Refused, signInNewMember, tusClient } from './support/uploader.ts';

const SEED = process.env.SPLAT_FIGHTER_FAULT_SEED || String(randomInt(1e9));
const SERVICES = ['reconstruction-worker', 'workflow-worker', 'temporal', 'postgres', 'site'];
const KILLS_EACH = 10;
/** Kills come in volleys, whose outages overlap: a lost stage is noticed only after 20 s. */
const VOLLEYS = 13;
const LAST_DUE = 0.9;
const NEARLY_DONE = 0.85;
const LONGEST_GAP_MS = 2000;
const PARTS = 10;
const UPLOAD_SHARE = 0.15;
const PATIENCE = { timeout: 1_200_000, interval: 200 };

const SPLATS = { file: SAMPLE_SPLATS, kind: 'splats', quality: 'draft', revisions: [1] };
const VIDEO = { file: SAMPLE_VIDEO, kind: 'video', quality: 'standard', revisions: [1, 2] };

const random = (what) =>
  Number.parseInt(hash('sha256', `${SEED} ${what}`).slice(0, 8), 16) / 2 ** 32;

/** In order, each with the share of all the work after which it is due. */
function planKills() {
  const names = Array.from({ length: KILLS_EACH }, () => SERVICES).flat();
  const shuffled = names.map((name, at) => ({ name, rank: random(`rank ${at}`) }));
  return shuffled
    .sort((a, b) => a.rank - b.rank)
    .map(({ name }, at) => {
      const volley = Math.floor((at * VOLLEYS) / names.length);
      const due = (LAST_DUE * (volley + random(`volley ${volley}`))) / VOLLEYS;
      return { name, due, gap: LONGEST_GAP_MS * random(`gap ${at}`) };
    });
}

/** Slowly, and resuming after every fault, as a phone would. */
async function send(tus, url, upload) {
  const { file, kind, quality } = upload;
  const bytes = readFileSync(file);
  for (upload.sent = 0; upload.sent < 1; await sleep(700)) {
    try {
      upload.id ??= await tus.create(url, bytes.length, { name: 'Room', kind, quality });
      const offset = await tus.offset(url, upload.id);
      const part = bytes.subarray(offset, offset + Math.ceil(bytes.length / PARTS));
      const reached = part.length > 0 ? await tus.append(url, upload.id, offset, part) : offset;
      upload.sent = reached / bytes.length;
    } catch (error) {
      if (error instanceof Refused) throw error;
      upload.resumes++;
    }
  }
}

/** Notes when each folder that a worker has begun is first seen published. */
function watchFolders(data) {
  const published = new Map();
  const timer = setInterval(() => {
    for (const { key } of stagesBegun(data)) {
      if (!published.has(key) && existsSync(join(data.blobs, key))) published.set(key, Date.now());
    }
  }, 100);
  onTestFinished(() => clearInterval(timer));
  return published;
}

test(`every job finishes once through 50 kills (SPLAT_FIGHTER_FAULT_SEED=${SEED})`, async () => {
  console.log(`SPLAT_FIGHTER_FAULT_SEED=${SEED}`);
  const data = newSmallDataFolder({ limits: { unfinishedJobs: 20, uploadsPerDay: 100 } });
  const site = await launchSite(data);
  const backend = openBackend(findRunning(data).where);
  onTestFinished(async ({ task }) => {
    await Promise.all([backend.close(), site.stop()]);
    if (task.result?.state === 'fail') console.log(`The services' logs are in ${data.logs}`);
    else rmSync(data.root, { recursive: true });
  });
  await site.printed(/Ready to turn rooms into arenas/);
  const tus = tusClient(await signInNewMember(backend, site.url));
  const published = watchFolders(data);

  const newUpload = (input, due) => ({ ...input, due, resumes: 0 });
  const uploads = [newUpload(VIDEO, 0), newUpload(SPLATS, 0.04), newUpload(SPLATS, 0.5)];
  const hasEnded = ({ job }) => job && !isUnfinished(job.status);
  const doneOf = ({ job }) => job?.stages.filter(({ state }) => state === 'done').length ?? 0;
  const shareOf = (upload) =>
    UPLOAD_SHARE * (upload.sent ?? 0) +
    (1 - UPLOAD_SHARE) * (hasEnded(upload) ? 1 : doneOf(upload) / (upload.job?.stages.length ?? 1));
  /** The share of all the work that is done. It also begins the uploads that are due. */
  async function advance() {
    for (const upload of uploads.filter((it) => it.id && !hasEnded(it))) {
      upload.job = (await readProgress(backend, upload.id).catch(() => null)) ?? upload.job;
    }
    const share = uploads.reduce((sum, upload) => sum + shareOf(upload), 0) / uploads.length;
    for (const upload of uploads) {
      if (upload.refusal) throw upload.refusal;
      if (upload.sent !== undefined || upload.due > share) continue;
      send(tus, site.url, upload).catch((refusal) => Object.assign(upload, { refusal }));
    }
    return share;
  }

  const began = Date.now();
  const kills = [];
  for (const { name, due, gap } of planKills()) {
    await vi.waitUntil(async () => (await advance()) >= due, PATIENCE);
    await sleep(gap);
    const living = () => servicesOf(data).find((it) => it.name === name && isAlive(it.identity));
    await vi.waitUntil(living, PATIENCE);
    // Jobs that have outrun the plan are followed by another.
    await advance();
    if (uploads.every((upload) => shareOf(upload) > NEARLY_DONE))
      uploads.push(newUpload(SPLATS, 0));
    const { identity } = await vi.waitUntil(living, PATIENCE);
    process.kill(pidOf(identity), 'SIGKILL');
    kills.push({ name, at: Date.now() });
    await vi.waitUntil(() => !isAlive(identity), PATIENCE);
  }
  await vi.waitUntil(async () => (await advance()) && uploads.every(hasEnded), PATIENCE);

  const jobs = await vi.waitFor(() => backend.db.job.findMany(), PATIENCE);
  expect(jobs.map(({ id }) => id).sort()).toEqual(uploads.map(({ id }) => id).sort());
  expect(jobs).toMatchObject(uploads.map(() => ({ status: 'ready', problem: null })));
  expect(kills.at(-1).at).toBeLessThan(Math.max(...jobs.map(({ endedAt }) => endedAt.getTime())));
  for (const { id, file, revisions } of uploads) {
    const runs = async () => {
      const listed = backend.temporal.workflow.list({ query: `WorkflowId = '${id}'` });
      return Array.fromAsync(listed, ({ status }) => status.name);
    };
    await expect.poll(runs, { timeout: 120_000, interval: 500 }).toEqual(['COMPLETED']);
    const made = await backend.db.arenaRevision.findMany({ where: { arenaId: id } });
    expect(made.map(({ number }) => number).sort()).toEqual(revisions);
    expect((await backend.blobs.read(`uploads/${id}`)).equals(readFileSync(file))).toBe(true);
  }
  const begun = stagesBegun(data);
  expect(begun.filter(({ key }) => !published.has(key))).toEqual([]);
  expect(begun.filter(({ key, at }) => at > published.get(key))).toEqual([]);
  for (const { id } of uploads) expect(begun.some(({ key }) => key.includes(id))).toBe(true);
  console.log({
    kills: kills.length,
    jobs: jobs.length,
    foldersPublished: published.size,
    begunAgainUnfinished: begun.length - published.size,
    uploadRequestsRepeated: uploads.reduce((sum, { resumes }) => sum + resumes, 0),
    seconds: Math.round((Date.now() - began) / 1000),
  });
}, 3_600_000);
