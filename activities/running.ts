/** What an activity says to Temporal. */
import { ApplicationFailure, Context } from '@temporalio/activity';
import { REFUSAL_TYPE, type Refusal, type RefusalDetail } from '#contracts/reconstruction.ts';

type Work<T> = (signal: AbortSignal, progress: (fraction: number) => void) => Promise<T>;

/** Shows Temporal that the worker lives, which is also how it hears of a cancellation. */
export async function heartbeating<T>(work: Work<T>): Promise<T> {
  const context = Context.current();
  const beat = { fraction: 0 };
  const timer = setInterval(() => context.heartbeat(beat), 1000);
  try {
    return await work(context.cancellationSignal, (fraction) => {
      beat.fraction = fraction;
    });
  } catch (error) {
    // Only this very error tells Temporal that the activity has stopped because it was asked to.
    context.cancellationSignal.throwIfAborted();
    throw error;
  } finally {
    clearInterval(timer);
  }
}

export function refuse(refusal: Refusal): never {
  const detail: RefusalDetail = { ...refusal, evidence: null };
  throw ApplicationFailure.nonRetryable(refusal.message, REFUSAL_TYPE, detail);
}
