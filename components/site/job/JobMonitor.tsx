'use client';

import { useRouter } from 'next/navigation';
import { useEffect } from 'react';
import { isUnfinished, type JobKind, type JobProgress, makesFighter } from '#contracts/job.ts';
import type { FormAction } from '../Form.tsx';
import { Columns, Page, Panel } from '../Page.tsx';
import { JobMade, JobUnmade } from './JobOutcome.tsx';
import { JobUnderway } from './JobUnderway.tsx';
import { type Offer, PropOffer } from './PropOffer.tsx';
import { StageList } from './StageList.tsx';
import { useJobProgress } from './useJobProgress.ts';

const LEADS: Record<JobKind, string> = {
  video: 'From video to arena',
  photos: 'From photos to arena',
  splats: 'From splat to arena',
  fighter: 'From photos to fighter',
  model: 'From model to fighter',
  revise: 'Publishing your changes',
  trial: 'From draft to test fight',
};

interface JobMonitorProps {
  initial: JobProgress;
  coverUrl: string | undefined;
  /** Once the job has ended, the suggestions that are still open. */
  offer: Offer | null;
  /** Where to go as soon as it is ready. */
  onwards: string | null;
  actions: Record<'cancel' | 'retry' | 'remove', FormAction>;
}

export function JobMonitor({ initial, coverUrl, offer, onwards, actions }: JobMonitorProps) {
  const { job, isLive } = useJobProgress(initial);
  const isMade = job.status === 'ready';
  const isUnderway = isUnfinished(job.status);
  const router = useRouter();
  useEffect(() => {
    if (isMade && onwards) router.replace(onwards);
  }, [isMade, onwards, router]);
  const quality = makesFighter(job.kind) ? '' : `, at ${job.quality} quality`;
  return (
    <Page title={job.name} lead={`${LEADS[job.kind]}${quality}.`}>
      {isMade && offer && <PropOffer arenaId={job.arenaId} {...offer} />}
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
