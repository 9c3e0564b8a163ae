import type { Metadata } from 'next';
import { redirect } from 'next/navigation';
import { JobList } from '#components/site/job/JobList.tsx';
import { UnfinishedUploads } from '#components/site/job/UnfinishedUploads.tsx';
import { Page } from '#components/site/Page.tsx';
import { listJobs } from '#server/jobs/owned.ts';
import { listUnfinishedUploads } from '#server/uploads/arrivals.ts';
import { currentViewer } from '#server/web/session.ts';
import { site } from '#server/web/site.ts';
import { discardUploadAction } from '../../actions/rooms.ts';

export const metadata: Metadata = { title: 'Your uploads' };

export default async function JobsPage() {
  const viewer = (await currentViewer()) ?? redirect('/sign-in?next=/jobs');
  const { backend } = site();
  const uploads = (await listUnfinishedUploads(backend, viewer)).map(({ id, name, bytes }) => ({
    ...{ id, name, bytes: Number(bytes) },
    discard: discardUploadAction.bind(null, id),
  }));
  return (
    <Page title="Your uploads">
      <JobList jobs={await listJobs(backend, viewer)} />
      <UnfinishedUploads uploads={uploads} />
    </Page>
  );
}
