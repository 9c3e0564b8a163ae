'use client';

import { isUnfinished, type JobKind, type JobProgress } from '#contracts/job.ts';
import type { FormAction } from '../Form.tsx';
import { Columns, Page, Panel } from '../Page.tsx';
import { JobMade, JobUnmade } from './JobOutcome.tsx';
import { JobUnderway } from './JobUnderway.tsx';
import { StageList } from './StageList.tsx';
import { useJobProgress } from './useJobProgress.ts';

const LEADS: Record<JobKind, string> = {
  video: 'From video to arena',
  photos: 'From photos to arena',
  splats: 'From splat to arena',
  rescale: 'To its true size',
};

interface JobMonitorProps {
  initial: JobProgress;
  coverUrl: string | undefined;
  actions: Record<'cancel' | 'retry' | 'remove', FormAction>;
}

export function JobMonitor({ initial, coverUrl, actions }: JobMonitorProps) {
  const { job, isLive } = useJobProgress(initial);
  const isMade = job.status === 'ready';
  const isUnderway = isUnfinished(job.status);
  return (
    <Page title={job.name} lead={`${LEADS[job.kind]}, at ${job.quality} quality.`}>
      <Columns>
        {isUnderway && <JobUnderway job={job} isLive={isLive} cancel={actions.cancel} />}
        {isMade && <JobMade job={job} coverUrl={coverUrl} />}
        {!isUnderway && !isMade && <JobUnmade job={job} {...actions} />}
        <Panel>
          <StageList stages={job.stages} />
        </Panel>
      </Columns>
    </Page>
  );
}
