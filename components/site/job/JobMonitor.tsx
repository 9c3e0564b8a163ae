'use client';

import { describeSeconds } from '#contracts/durations.ts';
import { isUnfinished, type JobProgress } from '#contracts/job.ts';
import { Buttons } from '../Button.tsx';
import { Alert } from '../Fields.tsx';
import { ActionButton, type FormAction } from '../Form.tsx';
import { Meter } from '../Meter.tsx';
import { Columns, Page, Panel } from '../Page.tsx';
import styles from './Job.module.css';
import { JobMade, JobUnmade } from './JobOutcome.tsx';
import { StageList } from './StageList.tsx';
import { useJobProgress } from './useJobProgress.ts';

/** A short wait is only the hand-over from one stage to the next. */
const NOTICEABLE_WAIT_SECONDS = 4;

interface JobMonitorProps {
  initial: JobProgress;
  coverUrl: string | undefined;
  actions: Record<'cancel' | 'retry' | 'remove', FormAction>;
}

function Underway(props: { job: JobProgress; isLive: boolean; cancel: FormAction }) {
  const { job, isLive, cancel } = props;
  const isWaiting = job.stages.some(
    ({ state, seconds }) => state === 'waiting' && seconds > NOTICEABLE_WAIT_SECONDS,
  );
  return (
    <Panel>
      <div className={styles.headline}>
        <b>{Math.round(job.fraction * 100)}%</b>
        <span>{describeSeconds(job.secondsLeft)} left</span>
      </div>
      <Meter label="Whole job" fraction={job.fraction} />
      {!isLive && <Alert>The connection is lost. Reconnecting; the job is safe.</Alert>}
      <p className={styles.remark}>
        {isWaiting
          ? 'Waiting for a worker. It is busy with another room, or still starting up.'
          : 'You can close this page. The job carries on, and is listed under Your uploads.'}
      </p>
      <Buttons>
        <ActionButton action={cancel} question="Stop making this arena?" size="small" quiet>
          Cancel
        </ActionButton>
      </Buttons>
    </Panel>
  );
}

export function JobMonitor({ initial, coverUrl, actions }: JobMonitorProps) {
  const { job, isLive } = useJobProgress(initial);
  const isMade = job.status === 'ready';
  const isUnderway = isUnfinished(job.status);
  return (
    <Page title={job.name} lead={`From video to arena, at ${job.quality} quality.`}>
      <Columns>
        {isUnderway && <Underway job={job} isLive={isLive} cancel={actions.cancel} />}
        {isMade && <JobMade job={job} coverUrl={coverUrl} />}
        {!isUnderway && !isMade && <JobUnmade job={job} {...actions} />}
        <Panel>
          <StageList stages={job.stages} />
        </Panel>
      </Columns>
    </Page>
  );
}
