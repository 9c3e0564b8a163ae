import type { Metadata } from 'next';
import { notFound, redirect } from 'next/navigation';
import { JobMonitor } from '#components/site/job/JobMonitor.tsx';
import { findArena } from '#server/arenas/catalogue.ts';
import { findJob } from '#server/jobs/owned.ts';
import { readProgress } from '#server/jobs/progress.ts';
import { currentViewer } from '#server/web/session.ts';
import { site } from '#server/web/site.ts';
import { cancelJobAction, deleteRoomAction, retryJobAction } from '../../../actions/rooms.ts';

export const metadata: Metadata = { title: 'Making an arena' };

export default async function JobPage({ params }: { params: Promise<{ id: string }> }) {
  const { id } = await params;
  const viewer = (await currentViewer()) ?? redirect(`/sign-in?next=/jobs/${id}`);
  const { backend } = site();
  const progress = (await findJob(backend, viewer, id)) && (await readProgress(backend, id));
  if (progress === null) notFound();
  return (
    <JobMonitor
      key={progress.status}
      initial={progress}
      coverUrl={(await findArena(backend, viewer, progress.arenaId))?.coverUrl}
      actions={{
        cancel: cancelJobAction.bind(null, id),
        retry: retryJobAction.bind(null, id),
        remove: deleteRoomAction.bind(null, id),
      }}
    />
  );
}
