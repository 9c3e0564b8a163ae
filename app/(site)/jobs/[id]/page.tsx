import type { Metadata } from 'next';
import { notFound, redirect } from 'next/navigation';
import { JobMonitor } from '#components/site/job/JobMonitor.tsx';
import { makesFighter } from '#contracts/job.ts';
import { findArena } from '#server/arenas/catalogue.ts';
import { ownDraft } from '#server/arenas/drafts.ts';
import { findJob } from '#server/jobs/owned.ts';
import { readProgress } from '#server/jobs/progress.ts';
import { currentViewer } from '#server/web/session.ts';
import { site } from '#server/web/site.ts';
import {
  acceptPropsAction,
  cancelJobAction,
  deleteRoomAction,
  retryJobAction,
} from '../../../actions/rooms.ts';

export const metadata: Metadata = { title: 'Your upload' };

interface JobRoute {
  params: Promise<{ id: string }>;
  searchParams: Promise<{ next?: string }>;
}

export default async function JobPage({ params, searchParams }: JobRoute) {
  const { id } = await params;
  const viewer = (await currentViewer()) ?? redirect(`/sign-in?next=/jobs/${id}`);
  const { backend } = site();
  const progress = (await findJob(backend, viewer, id)) && (await readProgress(backend, id));
  if (progress === null) notFound();
  const { arenaId, kind } = progress;
  const draft = id === arenaId ? await ownDraft(backend, viewer, arenaId) : null;
  const props = (draft?.edit.props ?? [])
    .filter(({ status }) => status === 'suggested')
    .map(({ id, name, kilograms }) => ({ id, name, kilograms }));
  const fight = `/arenas/${arenaId}/${kind === 'trial' ? 'edit/fight' : 'fight?now'}`;
  const next = (await searchParams).next === 'fight' ? fight : null;
  return (
    <JobMonitor
      key={progress.status}
      initial={progress}
      coverUrl={(await findArena(backend, viewer, progress.arenaId))?.coverUrl}
      offer={props.length > 0 ? { props, accept: acceptPropsAction.bind(null, arenaId) } : null}
      onwards={makesFighter(kind) ? `/fighters/${id}` : next}
      actions={{
        cancel: cancelJobAction.bind(null, id),
        retry: retryJobAction.bind(null, id),
        remove: deleteRoomAction.bind(null, id),
      }}
    />
  );
}
