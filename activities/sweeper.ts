/** The chores that finish what a killed process began. Any number of workers may do them at once. */
import { setTimeout as sleep } from 'node:timers/promises';
import { sweepDeletedAccounts } from '#server/accounts/deletion.ts';
import { forgetExpiredTokens } from '#server/accounts/tokens.ts';
import { forgetRenewed } from '#server/allowances.ts';
import type { Backend } from '#server/backend.ts';
import { mailNews } from '#server/jobs/news.ts';
import { sweepDoomed } from '#server/jobs/removal.ts';
import { sweepSources } from '#server/jobs/retention.ts';
import { sweepJobs } from '#server/jobs/sweep.ts';
import { sweepNotices } from '#server/jobs/workers.ts';
import { log } from '#server/log.ts';
import { publicUrl } from '#server/public-url.ts';
import { sweepUploads } from '#server/uploads/arrivals.ts';

type Chore = (backend: Backend) => Promise<unknown>;

const OFTEN_MS = 5000;
const SELDOM_MS = 60_000;

const mailNotices: Chore = (backend) => mailNews(backend, publicUrl());
const sweepScratch: Chore = ({ blobs }) => blobs.sweepScratch();

async function repeat(backend: Backend, pauseMs: number, chores: Chore[]): Promise<never> {
  for (;;) {
    for (const chore of chores) {
      await chore(backend).catch((err: unknown) => log.warn({ err }, `${chore.name} failed.`));
    }
    await sleep(pauseMs);
  }
}

/** A slow mail server or a large removal holds up no job. */
export function sweepForever(backend: Backend): Promise<never> {
  return Promise.race([
    repeat(backend, OFTEN_MS, [sweepUploads, sweepJobs]),
    repeat(backend, OFTEN_MS, [sweepDoomed, sweepDeletedAccounts]),
    repeat(backend, OFTEN_MS, [mailNotices]),
    repeat(backend, SELDOM_MS, [
      ...[sweepSources, sweepScratch, sweepNotices],
      ...[forgetExpiredTokens, forgetRenewed],
    ]),
  ]);
}
