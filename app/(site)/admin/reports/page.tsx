import type { Metadata } from 'next';
import { Filters, Pager } from '#components/site/admin/Browsing.tsx';
import { ReportList, TakenDownList } from '#components/site/admin/Reports.tsx';
import { Page } from '#components/site/Page.tsx';
import { reportsQuery } from '#contracts/admin.ts';
import { listReported } from '#server/admin/reports.ts';
import { listTakenDown } from '#server/admin/take-downs.ts';
import { dismissReportsAction, restoreAction, takeDownAction } from '../../../actions/admin.ts';
import { adminOfPage, type ListPageProps } from '../admin-of-page.ts';

export const metadata: Metadata = { title: 'Reports' };

export default async function ReportsPage({ searchParams }: ListPageProps) {
  const { backend, admin } = await adminOfPage();
  const query = reportsQuery.parse(await searchParams);
  const place = { path: '/admin/reports', query };

  async function open() {
    const list = await listReported(backend, admin, query.page);
    return (
      <>
        <ReportList things={list.items} dismiss={dismissReportsAction} takeDown={takeDownAction} />
        <Pager {...place} list={list} />
      </>
    );
  }

  async function takenDown() {
    const list = await listTakenDown(backend, admin, query.page);
    return (
      <>
        <TakenDownList things={list.items} restore={restoreAction} />
        <Pager {...place} list={list} />
      </>
    );
  }

  return (
    <Page title="Reports" lead="What you take down is seen only by its owner, with your reason.">
      <Filters {...place} usual="Open" choices={['down']} titles={{ down: 'Taken down' }} />
      {await (query.only ? takenDown() : open())}
    </Page>
  );
}
