import { ApplicationFailure, Context } from '@temporalio/activity';
import {
  type ArenaActivities,
  compressInput,
  jobEnding,
  publishInput,
} from '#contracts/arena-workflow.ts';
import { publishArena } from '#server/arenas/publish.ts';
import type { Backend } from '#server/backend.ts';
import { beginStage, endJob, endStage } from '#server/jobs/records.ts';
import { compressSplats } from './compress.ts';

/** Shows Temporal that the worker lives, which is also how it hears of a cancellation. */
async function heartbeating<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const context = Context.current();
  const timer = setInterval(() => context.heartbeat(), 1000);
  try {
    return await work(context.cancellationSignal);
  } finally {
    clearInterval(timer);
  }
}

export function createActivities(backend: Backend): ArenaActivities {
  return {
    async beginStage({ jobId, stage }) {
      if (!(await beginStage(backend, jobId, stage))) {
        throw ApplicationFailure.nonRetryable('The job has already ended.');
      }
    },
    endStage: ({ jobId, stage, result }) => endStage(backend, jobId, stage, result),
    endJob: (input) => endJob(backend, input.jobId, jobEnding.parse(input)),
    compressSplats: (input) =>
      heartbeating((signal) => compressSplats(backend.blobs, compressInput.parse(input), signal)),
    publishArena: (input) => heartbeating(() => publishArena(backend, publishInput.parse(input))),
  };
}
