import type { Metadata } from 'next';
import { Pager } from '#components/site/admin/Browsing.tsx';
import { InvitationForm, InvitationList } from '#components/site/admin/Invitations.tsx';
import { Columns, Page, Section } from '#components/site/Page.tsx';
import { listQuery } from '#contracts/admin.ts';
import { listInvitations } from '#server/admin/links.ts';
import { inviteAction, revokeInvitationAction } from '../../../actions/admin.ts';
import { adminOfPage, type ListPageProps } from '../admin-of-page.ts';

export const metadata: Metadata = { title: 'Invitations' };

export default async function InvitationsPage({ searchParams }: ListPageProps) {
  const { backend, admin } = await adminOfPage();
  const { page } = listQuery.parse(await searchParams);
  const invitations = await listInvitations(backend, admin, page);
  return (
    <Page
      title="Invitations"
      lead="Whoever signs up through one of these links is approved at once."
    >
      <Columns>
        <InvitationForm invite={inviteAction} />
        <Section title="Open links">
          <InvitationList invitations={invitations.items} revoke={revokeInvitationAction} />
          <Pager path="/admin/invitations" query={{}} list={invitations} />
        </Section>
      </Columns>
    </Page>
  );
}
