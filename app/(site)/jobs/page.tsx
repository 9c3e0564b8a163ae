import type { Metadata } from 'next';
import { redirect } from 'next/navigation';
import { JobList } from '#components/site/job/JobList.tsx';
import { Page } from '#components/site/Page.tsx';
import { listJobs } from '#server/jobs/owned.ts';
import { currentViewer } from '#server/web/session.ts';
import { site } from '#server/web/site.ts';

export const metadata: Metadata = { title: 'Your uploads' };

export default async function JobsPage() {
  const viewer = (await currentViewer()) ?? redirect('/sign-in?next=/jobs');
  return (
    <Page title="Your uploads">
      <JobList jobs={await listJobs(site().backend, viewer)} />
    </Page>
  );
}
