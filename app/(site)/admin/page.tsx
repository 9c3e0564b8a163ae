import type { Metadata } from 'next';
import { ApprovalQueue } from '#components/site/admin/ApprovalQueue.tsx';
import { Filters, Pager, Search } from '#components/site/admin/Browsing.tsx';
import { MemberList } from '#components/site/admin/MemberList.tsx';
import { Empty } from '#components/site/admin/Parts.tsx';
import { Page, Section } from '#components/site/Page.tsx';
import { accountFilter, accountsQuery } from '#contracts/admin.ts';
import { listMembers } from '#server/admin/members.ts';
import { decideSignUpsAction } from '../../actions/admin.ts';
import { adminOfPage, type ListPageProps } from './admin-of-page.ts';

export const metadata: Metadata = { title: 'Accounts' };

export default async function AccountsPage({ searchParams }: ListPageProps) {
  const { backend, admin } = await adminOfPage();
  const query = accountsQuery.parse(await searchParams);
  const { waiting, decided } = await listMembers(backend, admin, query);
  const place = { path: '/admin', query };
  return (
    <Page title="Accounts" lead="Only approved accounts can upload. Anyone can fight.">
      <Search {...place} label="Name or email" />
      {(waiting.total > 0 || !query.q) && (
        <Section title="Waiting for approval">
          {waiting.total > 0 ? (
            <ApprovalQueue waiting={waiting.items} decide={decideSignUpsAction} />
          ) : (
            <Empty title="Nobody is waiting">People who sign up will be listed here.</Empty>
          )}
          <Pager {...place} list={waiting} name="queue" />
        </Section>
      )}
      <Section title="Members">
        <Filters {...place} usual="All" choices={accountFilter.options} />
        {decided.total > 0 ? (
          <MemberList members={decided.items} />
        ) : (
          <Empty title="Nobody found">Try another filter, or another search.</Empty>
        )}
        <Pager {...place} list={decided} />
      </Section>
    </Page>
  );
}
