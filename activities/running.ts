/** What an activity says to Temporal. */
import { ApplicationFailure, Context } from '@temporalio/activity';
import {
  heartbeat,
  MOST_FAULTS,
  REFUSAL_TYPE,
  type Refusal,
  type RefusalDetail,
} from '#contracts/reconstruction.ts';
import { isDiskFull } from '#server/rejection.ts';

type Work<T> = (signal: AbortSignal, progress: (fraction: number) => void) => Promise<T>;

/** As PostgreSQL's and S3's clients say that nobody answers. */
const OUTAGE =
  /ECONNREFUSED|ECONNRESET|EPIPE|ETIMEDOUT|Can't reach database|Connection terminated|closed the connection|terminating connection|database system is/;

/**
 * Shows Temporal that the worker lives, which is also how it hears of a cancellation. The stage's
 * own faults are counted from attempt to attempt, and the last one is final.
 */
export async function heartbeating<T>(work: Work<T>): Promise<T> {
  const context = Context.current();
  const faults = heartbeat.safeParse(context.info.heartbeatDetails).data?.faults ?? 0;
  const beat = { fraction: 0, faults, shrinks: 0 };
  const timer = setInterval(() => context.heartbeat(beat), 1000);
  try {
    return await work(context.cancellationSignal, (fraction) => {
      beat.fraction = fraction;
    });
  } catch (error) {
    // Only this very error tells Temporal that the activity has stopped because it was asked to.
    context.cancellationSignal.throwIfAborted();
    if (error instanceof ApplicationFailure && error.nonRetryable) throw error;
    const said = error instanceof Error ? error.message : String(error);
    const message = isDiskFull(error) ? 'The server’s disk is full.' : said;
    if (!OUTAGE.test(message)) beat.faults += 1;
    context.heartbeat(beat);
    if (beat.faults < MOST_FAULTS) throw error;
    throw ApplicationFailure.nonRetryable(message);
  } finally {
    clearInterval(timer);
  }
}

export function refuse(refusal: Refusal): never {
  const detail: RefusalDetail = { ...refusal, evidence: null };
  throw ApplicationFailure.nonRetryable(refusal.message, REFUSAL_TYPE, detail);
}
