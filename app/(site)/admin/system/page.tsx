import type { Metadata } from 'next';
import { Pager } from '#components/site/admin/Browsing.tsx';
import { Lanes, StorageByAccount, StorageTotals, Workers } from '#components/site/admin/System.tsx';
import { Alert } from '#components/site/Fields.tsx';
import { Page, Section } from '#components/site/Page.tsx';
import { listQuery } from '#contracts/admin.ts';
import { listStorage, listWorkers, readLanes, readStorage } from '#server/admin/load.ts';
import { adminOfPage, type ListPageProps } from '../admin-of-page.ts';

export const metadata: Metadata = { title: 'System' };

export default async function SystemPage({ searchParams }: ListPageProps) {
  const { backend, admin } = await adminOfPage();
  const { page } = listQuery.parse(await searchParams);
  const [lanes, workers, storage, accounts] = await Promise.all([
    readLanes(backend, admin),
    listWorkers(backend, admin),
    readStorage(backend, admin),
    listStorage(backend, admin, page),
  ]);
  return (
    <Page title="System" lead="Who does the work, what waits for it, and where the space goes.">
      <Section title="Queues">
        <Lanes lanes={lanes} />
      </Section>
      <Section title="Workers">
        {workers ? (
          <Workers workers={workers} />
        ) : (
          <Alert>The storage does not answer, so the workers cannot be listed.</Alert>
        )}
      </Section>
      <Section title="Storage">
        <StorageTotals {...storage} />
        <StorageByAccount accounts={accounts.items} />
        <Pager path="/admin/system" query={{}} list={accounts} />
      </Section>
    </Page>
  );
}
