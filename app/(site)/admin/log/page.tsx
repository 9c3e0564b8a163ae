import type { Metadata } from 'next';
import { Pager, Search } from '#components/site/admin/Browsing.tsx';
import { Log } from '#components/site/admin/Log.tsx';
import { Empty } from '#components/site/admin/Parts.tsx';
import { Page } from '#components/site/Page.tsx';
import { listQuery } from '#contracts/admin.ts';
import { readLog } from '#server/admin/log.ts';
import { adminOfPage, type ListPageProps } from '../admin-of-page.ts';

export const metadata: Metadata = { title: 'Log' };

export default async function LogPage({ searchParams }: ListPageProps) {
  const { backend, admin } = await adminOfPage();
  const query = listQuery.parse(await searchParams);
  const entries = await readLog(backend, admin, query);
  const place = { path: '/admin/log', query };
  return (
    <Page title="Log" lead="All that admins have done here. No page can change or remove an entry.">
      <Search {...place} label="Who, what or why" />
      {entries.total > 0 ? (
        <Log entries={entries.items} />
      ) : (
        <Empty title={query.q ? 'No such entry' : 'Nothing yet'}>
          Every approval, link, retry and take-down is written down here.
        </Empty>
      )}
      <Pager {...place} list={entries} />
    </Page>
  );
}
