import type { Metadata } from 'next';
import { Filters, Pager, Search } from '#components/site/admin/Browsing.tsx';
import { JobRecords } from '#components/site/admin/JobRecords.tsx';
import { Empty } from '#components/site/admin/Parts.tsx';
import { Page } from '#components/site/Page.tsx';
import { jobsQuery } from '#contracts/admin.ts';
import { jobStatus } from '#contracts/job.ts';
import { listAllJobs } from '#server/admin/jobs.ts';
import { cancelAnyJobAction, retryAnyJobAction } from '../../../actions/admin.ts';
import { adminOfPage, type ListPageProps } from '../admin-of-page.ts';

export const metadata: Metadata = { title: 'Jobs' };

export default async function AllJobsPage({ searchParams }: ListPageProps) {
  const { backend, admin } = await adminOfPage();
  const query = jobsQuery.parse(await searchParams);
  const jobs = await listAllJobs(backend, admin, query);
  const place = { path: '/admin/jobs', query };
  return (
    <Page title="Jobs" lead="Everybody’s uploads and edits. Their pictures stay with their owners.">
      <Search {...place} label="Name, owner or id" />
      <Filters {...place} usual="All" choices={jobStatus.options} />
      {jobs.total > 0 ? (
        <JobRecords jobs={jobs.items} retry={retryAnyJobAction} cancel={cancelAnyJobAction} />
      ) : query.q || query.only ? (
        <Empty title="No such job">Try another filter, or another search.</Empty>
      ) : (
        <Empty title="No jobs yet">Each finished upload becomes a job.</Empty>
      )}
      <Pager {...place} list={jobs} />
    </Page>
  );
}
