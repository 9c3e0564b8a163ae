/** Everybody's jobs: what they did and how long it took, but nothing of what they show. */
import { z } from 'zod';
import type { Viewer } from '#contracts/account.ts';
import {
  type JobRecord,
  type JobsQuery,
  type Paged,
  rowId,
  type StageTiming,
} from '#contracts/admin.ts';
import { isUnfinished, jobProblem, jobTask } from '#contracts/job.ts';
import type { Backend } from '../backend.ts';
import type { JobStage, Prisma } from '../generated/client.ts';
import { cancelJob, canRetry, retryJob } from '../jobs/lifecycle.ts';
import { parseOrReject, Rejection } from '../rejection.ts';
import { logDeeds, requireAdmin } from './authority.ts';
import { containing, PERSON, pageOf, personMatching } from './lists.ts';

const MAKES = { make: 'arena', revise: 'edit', fighter: 'fighter' } as const;

const WITH_STAGES = {
  owner: PERSON,
  stages: { orderBy: { startedAt: 'asc' } },
} satisfies Prisma.JobInclude;

const KEPT = {
  isDoomed: false,
  maker: { isDoomed: false },
  NOT: { owner: { deletedAt: { not: null } } },
} satisfies Prisma.JobWhereInput;

const stageFacts = z
  .object({
    seconds: z.number().optional(),
    backend: z.string().nullish(),
    scaleSource: z.string().optional(),
    format: z.string().optional(),
  })
  .catch({});

function timingOf({ name, startedAt, endedAt, result }: JobStage): StageTiming {
  const { seconds, backend, scaleSource, format } = stageFacts.parse(result);
  return {
    name,
    seconds: endedAt && (seconds ?? (endedAt.getTime() - startedAt.getTime()) / 1000),
    backend: backend ?? scaleSource ?? format ?? null,
  };
}

function recordOf(job: Prisma.JobGetPayload<{ include: typeof WITH_STAGES }>): JobRecord {
  const { id, name, quality, owner, status, createdAt, endedAt } = job;
  const isUnderway = isUnfinished(status);
  return {
    ...{ id, name, quality, owner, status, createdAt, endedAt },
    makes: MAKES[jobTask.parse(job.task).kind],
    waitsFor: isUnderway && job.waitingSince ? job.lane : null,
    isCancelling: isUnderway && job.isCancelling,
    canRetry: status === 'failed' && canRetry(job),
    problem: jobProblem.nullable().parse(job.problem),
    stages: job.stages.map(timingOf),
  };
}

/** The newest first. The search takes a job's name or id, or its owner's name or email. */
export async function listAllJobs(
  backend: Backend,
  viewer: Viewer | null,
  { q, only, page }: JobsQuery,
): Promise<Paged<JobRecord>> {
  await requireAdmin(backend, viewer);
  const { db } = backend;
  const search = [{ id: q }, { arenaId: q }, { name: containing(q) }, { owner: personMatching(q) }];
  const where = { ...KEPT, status: only, OR: q ? search : undefined };
  const orderBy = [
    { createdAt: 'desc' },
    { id: 'desc' },
  ] satisfies Prisma.JobFindManyArgs['orderBy'];
  return pageOf(page, await db.job.count({ where }), async (window) =>
    (await db.job.findMany({ where, orderBy, include: WITH_STAGES, ...window })).map(recordOf),
  );
}

async function requireAnyJob({ db }: Backend, id: unknown) {
  const job = await db.job.findFirst({ where: { id: parseOrReject(rowId, id), ...KEPT } });
  if (job === null) throw new Rejection('missing', 'That job is gone.');
  return { ...job, deed: { userId: job.ownerId, path: `/admin/jobs?q=${job.id}` } };
}

/** Whatever its owner's quotas are. A cancelled job is left to the owner, who may have meant it. */
export async function retryAnyJob(backend: Backend, viewer: Viewer | null, id: unknown) {
  const admin = await requireAdmin(backend, viewer);
  const job = await requireAnyJob(backend, id);
  if (job.status !== 'failed') throw new Rejection('conflict', 'That job has not failed.');
  await retryJob(backend, job.id);
  await logDeeds(backend.db, admin, [{ action: 'retry', ...job.deed }]);
}

export async function cancelAnyJob(backend: Backend, viewer: Viewer | null, id: unknown) {
  const admin = await requireAdmin(backend, viewer);
  const job = await requireAnyJob(backend, id);
  if (!isUnfinished(job.status)) throw new Rejection('conflict', 'That job has ended already.');
  await cancelJob(backend, job.id);
  await logDeeds(backend.db, admin, [{ action: 'cancel', ...job.deed }]);
}
