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
import { CourseError, publishArena } from '#server/arenas/publish.ts';
import type { Backend } from '#server/backend.ts';
import { beginStage, endJob, endStage } from '#server/jobs/records.ts';
import { compressMaster, compressSplats } from './compress.ts';
import { identify } from './identify.ts';
import { importSplats, SplatRefusal } from './import/index.ts';
import { heartbeating, refuse } from './running.ts';

/** A job asks for its turn more often as it nears the front. */
const MOST_SECONDS_BETWEEN_ASKING = 15;

export function createActivities(backend: Backend): RecordActivities & FileActivities {
  const { blobs } = backend;
  return {
    async beginStage({ jobId, stage, wish }) {
      const turn = await beginStage(backend, jobId, stage, wish);
      if (turn === null) throw ApplicationFailure.nonRetryable('The job has already ended.');
      if (turn.place === null) return turn.lane;
      // Temporal holds the wait, so that it takes up no worker and outlasts any.
      throw ApplicationFailure.create({
        message: `Number ${turn.place} in the queue.`,
        nextRetryDelay: 1000 * Math.min(turn.place, MOST_SECONDS_BETWEEN_ASKING),
        category: 'BENIGN',
      });
    },
    endStage: ({ jobId, stage, result }) => endStage(backend, jobId, stage, result),
    endJob: (input) => endJob(backend, input.jobId, jobEnding.parse(input)),

    identifySource: (input) =>
      heartbeating(async () => {
        const { source, limits } = identifyInput.parse(input);
        const { kind, bytes } = await identify(blobs, source);
        const refusal = tooLarge(kind, bytes, limits);
        return refusal === null ? { kind } : refuse(refusal);
      }),
    importSplats: (input) =>
      heartbeating((signal) =>
        importSplats(blobs, importInput.parse(input), signal).catch((error: unknown) => {
          if (error instanceof SplatRefusal) refuse(error.refusal);
          throw error;
        }),
      ),
    compressSplats: (input) =>
      heartbeating((signal) => compressSplats(blobs, compressInput.parse(input), signal)),
    publishArena: (input) =>
      heartbeating(() =>
        publishArena(backend, publishInput.parse(input)).catch((error: unknown) => {
          if (!(error instanceof CourseError)) throw error;
          const advice = 'Move that stop in the editor’s Course tab, and publish again.';
          return refuse({ cause: 'no-floor', message: error.message, advice });
        }),
      ),
    openDraft: (given) =>
      heartbeating(async (signal) => {
        const input = openDraftInput.parse(given);
        await compressMaster(blobs, input, signal);
        return openDraft(backend, input);
      }),
  };
}
