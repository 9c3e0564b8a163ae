import { defaultPayloadConverter } from '@temporalio/client';
import { heartbeat } from '#contracts/reconstruction.ts';
import { askTemporal, type Backend } from '../backend.ts';

/** `PendingActivityState.SCHEDULED` in Temporal's API. */
const SCHEDULED = 1;

export interface Pulse {
  /** No worker has taken the stage, or the one that had it has gone. */
  waiting: boolean;
  fraction: number;
  /** When the current attempt began, which leaves out the wait for a worker. */
  since: Date | null;
}

/** What Temporal knows of the stage that is under way. Without an answer, the job is waiting. */
export async function takePulse(backend: Backend, jobId: string): Promise<Pulse> {
  const description = await askTemporal(backend, ({ workflow }) =>
    workflow.getHandle(jobId).describe(),
  ).catch(() => null);
  if (description === null) return { waiting: true, fraction: 0, since: null };

  const activity = description.raw.pendingActivities?.[0];
  const detail = activity?.heartbeatDetails?.payloads?.[0];
  const beat = heartbeat.safeParse(detail && defaultPayloadConverter.fromPayload(detail));
  const started = activity?.lastStartedTime?.seconds;
  return {
    waiting: activity?.state === SCHEDULED,
    fraction: beat.data?.fraction ?? 0,
    // A retry may resume half-way, so its own clock says nothing about the pace.
    since: started && activity.attempt === 1 ? new Date(Number(started) * 1000) : null,
  };
}
