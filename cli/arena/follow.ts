import { setTimeout as sleep } from 'node:timers/promises';
import { describeSeconds } from '#contracts/durations.ts';
import { isUnfinished, type JobProgress, STAGE_TITLES, type StageName } from '#contracts/job.ts';
import type { Backend } from '#server/backend.ts';
import { cancelJob } from '#server/jobs/lifecycle.ts';
import { readProgress } from '#server/jobs/progress.ts';
import { Problem } from '../launcher/problem.js';
import { say, showStatus } from '../launcher/status-line.js';
import type { Services } from './services.ts';

const BAR_WIDTH = 20;
const POLL_MS = 1000;

/** How long an interrupted command waits to see its job end. */
const CANCEL_POLLS = 10;

function progressBar({ stages, fraction, secondsLeft, place, awaitsRoom }: JobProgress): string {
  if (awaitsRoom) return 'The data folder’s disk is full. Make room, and the job carries on.';
  const bar = '█'.repeat(Math.round(fraction * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
  const current = stages.find(({ state }) => state !== 'done');
  const isWaiting = current === undefined || current.state === 'waiting';
  const stage = isWaiting ? 'Waiting for a worker' : STAGE_TITLES[current.name];
  const doing = place === null ? stage : `${place === 1 ? 'Next' : `Number ${place}`} in the queue`;
  return `${bar} ${Math.round(fraction * 100)}% ${doing}, ${describeSeconds(secondsLeft)} left`;
}

/** Shows the job's progress until it has ended. An interruption cancels it. */
export async function followJob(
  backend: Backend,
  id: string,
  interrupted: AbortSignal,
  { areUp, siteUrl }: Services,
): Promise<JobProgress> {
  const announced = new Set<StageName>();
  try {
    for (let pollsSinceCancel = 0; pollsSinceCancel < CANCEL_POLLS; await sleep(POLL_MS)) {
      if (!areUp()) throw new Problem('The services have stopped.');
      if (interrupted.aborted && pollsSinceCancel++ === 0) await cancelJob(backend, id);
      const job = await readProgress(backend, id);
      if (job === null) throw new Problem('The job was deleted.');
      for (const { name, state, seconds } of job.stages) {
        if (state !== 'done' || announced.has(name)) continue;
        announced.add(name);
        say(`✓ ${STAGE_TITLES[name]} (${Math.round(seconds)} s)`, process.stderr);
        if (
          name === 'publish' &&
          id === job.arenaId &&
          siteUrl &&
          isUnfinished(job.status) &&
          job.secondsLeft > 0
        ) {
          say(`  The draft is playable at ${siteUrl}/arenas/${id}`, process.stderr);
        }
      }
      if (!isUnfinished(job.status)) return job;
      showStatus(announced, progressBar(job));
    }
    throw interrupted.reason;
  } finally {
    showStatus(announced, null);
  }
}
