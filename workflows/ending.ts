import {
  ActivityFailure,
  ApplicationFailure,
  CancellationScope,
  rootCause,
  TimeoutFailure,
} from '@temporalio/workflow';
import type { JobEnding } from '#contracts/arena-workflow.ts';
import { REFUSAL_TYPE, refusalDetail } from '#contracts/reconstruction.ts';

/** What a stage's failure means for the job, in the words of its first cause. */
export function endingOf(error: unknown): JobEnding {
  // A stage whose worker is dead cannot confirm a cancellation, and times out instead.
  if (CancellationScope.current().consideredCancelled) return { status: 'cancelled' };
  // A bug in the workflow: Temporal then holds the job until mended code takes it up.
  if (!(error instanceof ActivityFailure)) throw error;

  const { cause } = error;
  if (cause instanceof ApplicationFailure && cause.type === REFUSAL_TYPE) {
    return { status: 'refused', problem: refusalDetail.parse(cause.details?.[0]) };
  }
  const message =
    cause instanceof TimeoutFailure && cause.cause === undefined
      ? 'The worker kept stopping before it finished this step.'
      : (rootCause(error) ?? error.message);
  const advice = 'Your upload and the finished steps are kept. Try again to carry on from here.';
  return { status: 'failed', problem: { cause: 'fault', message, advice } };
}
