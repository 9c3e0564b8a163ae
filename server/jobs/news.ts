/** Telling owners that something of theirs is playable or has ended, unless they saw it happen. */

import type { Viewer } from '#contracts/account.ts';
import { jobProblem, jobTask } from '#contracts/job.ts';
import type { News, NewsItem } from '#contracts/news.ts';
import type { Backend } from '../backend.ts';
import type { Job } from '../generated/client.ts';
import { assertId } from '../ids.ts';
import { log } from '../log.ts';
import { sendMail } from '../mail.ts';
import { ownedBy } from '../ownership.ts';
import { Rejection } from '../rejection.ts';
import { unfinished } from './status.ts';

const MOST_SHOWN = 3;
/** Time for a page that is open to say that its reader has seen it. */
const MAIL_AFTER_MS = 20_000;
/** Mail that cannot be sent is tried for as long. */
const MAIL_UNTIL_MS = 3600_000;

function itemOf({ id, name, status, task }: Job): NewsItem {
  const job = `/jobs/${id}`;
  if (status === 'refused') return { id, text: `${name} could not be used`, path: job };
  if (status === 'failed') return { id, text: `${name} has stopped with an error`, path: job };
  if (jobTask.parse(task).kind === 'fighter') {
    return { id, text: `${name} is ready to fight`, path: `/fighters/${id}` };
  }
  return { id, text: `${name} is ${status === 'ready' ? 'ready' : 'playable'}`, path: job };
}

export async function newsFor({ db }: Backend, viewer: Viewer | null): Promise<News> {
  if (viewer === null) return { items: [], isMoreComing: false };
  const jobs = await db.job.findMany({
    where: { ownerId: viewer.id, isDoomed: false, OR: [{ hasNews: true }, unfinished] },
    orderBy: { createdAt: 'desc' },
  });
  return {
    items: jobs
      .filter(({ hasNews }) => hasNews)
      .slice(0, MOST_SHOWN)
      .map(itemOf),
    isMoreComing: jobs.some(({ endedAt }) => endedAt === null),
  };
}

export async function dismissNews({ db }: Backend, viewer: Viewer | null, id: string) {
  assertId(id);
  const where = { id, ...ownedBy(viewer) };
  const { count } = await db.job.updateMany({ where, data: { hasNews: false } });
  if (count === 0) throw new Rejection('missing', 'You have no such upload.');
}

/** One mail a job at most. `siteUrl` is what its link starts with. */
export async function mailNews(backend: Backend, siteUrl: string, now = Date.now()) {
  const { db, settings } = backend;
  if (settings.mail === undefined) return;
  const lately = { gt: new Date(now - MAIL_UNTIL_MS), lt: new Date(now - MAIL_AFTER_MS) };
  const jobs = await db.job.findMany({
    where: {
      ...{ hasNews: true, isMailed: false, isDoomed: false },
      owner: { wantsMail: true, deletedAt: null },
      OR: [{ endedAt: lately }, { stages: { some: { name: 'publish', endedAt: lately } } }],
    },
    include: { owner: true },
  });
  for (const { owner, ...job } of jobs) {
    const mark = (isMailed: boolean) =>
      db.job.updateMany({ where: { id: job.id, isMailed: !isMailed }, data: { isMailed } });
    // Another worker's sweeper may be at it too.
    if (owner === null || (await mark(true)).count === 0) continue;
    const { text: subject, path } = itemOf(job);
    const { message, advice } = jobProblem.safeParse(job.problem).data ?? {};
    const footer = `To get no more of these: ${siteUrl}/account`;
    const text = [`${subject}.`, message, advice, siteUrl + path, footer].filter(Boolean);
    await sendMail(backend, { to: owner.email, subject, text: text.join('\n\n') }).catch(
      async (error: unknown) => {
        log.warn({ err: error, jobId: job.id }, 'A notice could not be mailed.');
        await mark(false);
      },
    );
  }
}
