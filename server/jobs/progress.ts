import { z } from 'zod';
import { identifyOutput } from '#contracts/arena-workflow.ts';
import {
  isUnfinished,
  type JobKind,
  type JobProgress,
  jobProblem,
  jobTask,
  makesFighter,
  type StageName,
  type StageProgress,
  stagesOf,
} from '#contracts/job.ts';
import { reconstructionActivities } from '#contracts/reconstruction.ts';
import type { Quality } from '#contracts/settings.ts';
import type { Backend } from '../backend.ts';
import type { Job, JobStage } from '../generated/client.ts';
import { type Pulse, takePulse } from './heartbeat.ts';
import { canRetry } from './lifecycle.ts';
import { pictureAddresses } from './pictures.ts';
import { estimate, type StageSeconds, usualSeconds } from './time-left.ts';
import { places } from './turns.ts';

const RECENT_JOBS = 5;

/** What any stage's result may say about itself. */
const stageRemarks = z
  .object({ seconds: z.number().optional(), notes: z.array(z.string()).optional() })
  .catch({});

function secondsBetween(start: Date, end: Date): number {
  return Math.max(0, end.getTime() - start.getTime()) / 1000;
}

function secondsTaken({ startedAt, endedAt, result }: JobStage): number {
  return stageRemarks.parse(result).seconds ?? secondsBetween(startedAt, endedAt ?? startedAt);
}

function progressOf(
  name: StageName,
  row: JobStage | undefined,
  pulse: Pulse | null,
): StageProgress {
  if (row === undefined) return { name, state: 'ahead', fraction: 0, seconds: 0 };
  if (row.endedAt !== null) return { name, state: 'done', fraction: 1, seconds: secondsTaken(row) };
  if (pulse === null) return { name, state: 'stopped', fraction: 0, seconds: 0 };
  return {
    name,
    state: pulse.waiting ? 'waiting' : 'running',
    fraction: pulse.fraction,
    seconds: secondsBetween(pulse.since ?? row.startedAt, new Date()),
  };
}

async function usualFor(
  { db, settings }: Backend,
  quality: Quality,
  isFighter = false,
): Promise<StageSeconds> {
  const task = { path: ['kind'], ...(isFighter ? { equals: 'fighter' } : { not: 'fighter' }) };
  const jobs = await db.job.findMany({
    where: { quality, task, status: 'ready' },
    orderBy: { endedAt: 'desc' },
    take: RECENT_JOBS,
    select: { stages: true },
  });
  const recent = jobs.flatMap(({ stages }) => stages);
  return usualSeconds(
    settings.qualities.draft,
    settings.qualities[quality],
    recent.map((stage) => ({ name: stage.name, seconds: secondsTaken(stage) })),
  );
}

/** Until an upload has been opened, it is taken for a video, or a fighter's for photos. */
function kindOf({ task, stages }: Job & { stages: JobStage[] }): JobKind {
  const order = jobTask.parse(task);
  if (order.kind === 'fighter') {
    const checked = stages.find(({ name }) => name === 'check')?.result;
    const { model } = reconstructionActivities.checkUpload.output.safeParse(checked).data ?? {};
    return model ? 'model' : 'fighter';
  }
  if (order.kind === 'revise') return order.isTrial ? 'trial' : 'revise';
  const identified = stages.find(({ name }) => name === 'identify');
  return identifyOutput.safeParse(identified?.result).data?.kind ?? 'video';
}

/** A job that waits for its turn has no row for that stage yet. */
function withWait(stages: StageProgress[]): StageProgress[] {
  const next = stages.find(({ state }) => state !== 'done');
  return stages.map((stage) => (stage === next ? { ...stage, state: 'waiting' } : stage));
}

/** Stage results from PostgreSQL, joined with the running stages' heartbeats from Temporal. */
export async function readProgresses(backend: Backend, ids: string[]): Promise<JobProgress[]> {
  const { db } = backend;
  const where = { id: { in: ids }, isDoomed: false };
  const jobs = await db.job.findMany({ where, include: { stages: true } });
  const line = jobs.some(({ waitingSince }) => waitingSince) ? await places(db) : null;
  const isFull = await backend.blobs.isFull();
  const usuals: Record<string, Promise<StageSeconds>> = {};

  const reading = jobs.map(async (job): Promise<JobProgress> => {
    const { id, arenaId, name, quality, status } = job;
    const place = line?.get(id) ?? null;
    const pulse = isUnfinished(status) && place === null ? await takePulse(backend, id) : null;
    const kind = kindOf(job);
    const rowOf = (stage: StageName) => job.stages.find((row) => row.name === stage);
    const known = stagesOf(kind, quality).map((stage) => progressOf(stage, rowOf(stage), pulse));
    const stages = place === null ? known : withWait(known);
    const pictures = await pictureAddresses(backend, job);
    const alike = makesFighter(kind) ? 'fighter' : quality;
    usuals[alike] ??= usualFor(backend, quality, makesFighter(kind));
    return {
      ...{ id, arenaId, name, kind, quality, status, place, stages, pictures },
      playable: stages.some(({ name, state }) => name === 'publish' && state === 'done'),
      canRetry: canRetry(job),
      awaitsRoom: isFull && isUnfinished(status),
      ...estimate(stages, await usuals[alike], pulse?.since !== null),
      notes: job.stages.flatMap(({ result }) => stageRemarks.parse(result).notes ?? []),
      problem: jobProblem.nullable().parse(job.problem),
    };
  });
  return Promise.all(reading);
}

export async function readProgress(backend: Backend, id: string): Promise<JobProgress | null> {
  return (await readProgresses(backend, [id]))[0] ?? null;
}

/** How long a video of this quality usually takes here. */
export async function usualJobSeconds(backend: Backend, quality: Quality): Promise<number> {
  const usual = await usualFor(backend, quality);
  return stagesOf('video', quality).reduce((sum, name) => sum + usual[name], 0);
}
