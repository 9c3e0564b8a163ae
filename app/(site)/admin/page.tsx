import type { Metadata } from 'next';
import { notFound, redirect } from 'next/navigation';
import { MemberList } from '#components/site/MemberList.tsx';
import { Page } from '#components/site/Page.tsx';
import { listMembers } from '#server/accounts/approval.ts';
import { currentViewer } from '#server/web/session.ts';
import { site } from '#server/web/site.ts';
import { decideApprovalAction } from '../../actions/accounts.ts';

export const metadata: Metadata = { title: 'Accounts' };

export default async function AdminPage() {
  const viewer = (await currentViewer()) ?? redirect('/sign-in?next=/admin');
  if (viewer.role !== 'admin') notFound();
  return (
    <Page title="Accounts" lead="Only approved accounts can upload. Anyone can fight.">
      <MemberList
        members={await listMembers(site().backend, viewer)}
        decide={decideApprovalAction}
      />
    </Page>
  );
}
