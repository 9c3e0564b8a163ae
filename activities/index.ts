import { stat } from 'node:fs/promises';
import { ApplicationFailure, Context } from '@temporalio/activity';
import {
  compressInput,
  type FileActivities,
  identifyInput,
  importInput,
  jobEnding,
  openDraftInput,
  publishInput,
  type RecordActivities,
} from '#contracts/arena-workflow.ts';
import { REFUSAL_TYPE, type Refusal, type RefusalDetail } from '#contracts/reconstruction.ts';
import { tooLarge } from '#contracts/source.ts';
import { openDraft } from '#server/arenas/drafts.ts';
import { publishArena } from '#server/arenas/publish.ts';
import type { Backend } from '#server/backend.ts';
import { beginStage, endJob, endStage } from '#server/jobs/records.ts';
import { compressMaster, compressSplats } from './compress.ts';
import { kindOfSource } from './identify.ts';
import { importSplats, SplatRefusal } from './import/index.ts';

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

function refuse(refusal: Refusal): never {
  const detail: RefusalDetail = { ...refusal, evidence: null };
  throw ApplicationFailure.nonRetryable(refusal.message, REFUSAL_TYPE, detail);
}

export function createActivities(backend: Backend): RecordActivities & FileActivities {
  const { blobs } = backend;
  return {
    async beginStage({ jobId, stage }) {
      if (!(await beginStage(backend, jobId, stage))) {
        throw ApplicationFailure.nonRetryable('The job has already ended.');
      }
    },
    endStage: ({ jobId, stage, result }) => endStage(backend, jobId, stage, result),
    endJob: (input) => endJob(backend, input.jobId, jobEnding.parse(input)),

    async identifySource(input) {
      const { source, limits } = identifyInput.parse(input);
      const path = blobs.path(source);
      const kind = await kindOfSource(path);
      const refusal = tooLarge(kind, (await stat(path)).size, limits);
      return refusal === null ? { kind } : refuse(refusal);
    },
    importSplats: (input) =>
      heartbeating((signal) => importSplats(blobs, importInput.parse(input), signal)).catch(
        (error: unknown) => {
          if (error instanceof SplatRefusal) refuse(error.refusal);
          throw error;
        },
      ),
    compressSplats: (input) =>
      heartbeating((signal) => compressSplats(blobs, compressInput.parse(input), signal)),
    publishArena: (input) => heartbeating(() => publishArena(backend, publishInput.parse(input))),
    openDraft: (given) =>
      heartbeating(async (signal) => {
        const input = openDraftInput.parse(given);
        await compressMaster(blobs, input, signal);
        return openDraft(backend, input);
      }),
  };
}
