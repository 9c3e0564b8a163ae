import { stat } from 'node:fs/promises';
import { ApplicationFailure } from '@temporalio/activity';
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
import { tooLarge } from '#contracts/source.ts';
import { openDraft } from '#server/arenas/drafts.ts';
import { publishArena } from '#server/arenas/publish.ts';
import type { Backend } from '#server/backend.ts';
import { beginStage, endJob, endStage } from '#server/jobs/records.ts';
import { compressMaster, compressSplats } from './compress.ts';
import { kindOfSource } from './identify.ts';
import { importSplats, SplatRefusal } from './import/index.ts';
import { heartbeating, refuse } from './running.ts';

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
