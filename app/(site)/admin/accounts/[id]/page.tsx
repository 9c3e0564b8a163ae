import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import { LinkMaker } from '#components/site/admin/LinkMaker.tsx';
import {
  QuotaPanel,
  QuotaUse,
  RolePanel,
  StandingPanel,
} from '#components/site/admin/MemberPanels.tsx';
import { ButtonLink, Buttons } from '#components/site/Button.tsx';
import { Columns, Page, Panel } from '#components/site/Page.tsx';
import { findMember } from '#server/admin/members.ts';
import { quotaOf } from '#server/quotas.ts';
import {
  decideSignUpsAction,
  makeResetLinkAction,
  reinstateAction,
  setQuotaAction,
  setRoleAction,
  suspendAction,
} from '../../../../actions/admin.ts';
import { adminOfPage } from '../../admin-of-page.ts';

export const metadata: Metadata = { title: 'Manage an account' };

export default async function MemberPage({ params }: { params: Promise<{ id: string }> }) {
  const { backend, admin } = await adminOfPage();
  const member = (await findMember(backend, admin, (await params).id)) ?? notFound();
  const { id, name, email, role, ownQuota } = member;
  const { limits } = backend.settings;
  const about = { member, isSelf: id === admin.id };
  return (
    <Page title={name} lead={email}>
      <QuotaUse {...(await quotaOf(backend, id))} />
      <Buttons>
        <ButtonLink href={`/admin/jobs?q=${id}`} size="small" quiet>
          Their jobs
        </ButtonLink>
        <ButtonLink href={`/admin/log?q=${id}`} size="small" quiet>
          Their history
        </ButtonLink>
      </Buttons>
      <Columns>
        <StandingPanel
          {...about}
          approve={decideSignUpsAction.bind(null, [id], 'approved', '')}
          suspend={suspendAction.bind(null, id)}
          reinstate={reinstateAction.bind(null, id)}
        />
        <QuotaPanel
          own={ownQuota}
          usual={{ ...limits, bytes: limits.accountBytes }}
          save={setQuotaAction.bind(null, id)}
        />
      </Columns>
      <Columns>
        <RolePanel
          {...about}
          switchRole={setRoleAction.bind(null, id, role === 'admin' ? 'member' : 'admin')}
        />
        <Panel title="Forgotten password">
          <LinkMaker make={makeResetLinkAction.bind(null, id)} submit="Make a reset link">
            <p>
              Whoever has the link can set this account’s password, once, within an hour. Be sure
              who is asking.
            </p>
          </LinkMaker>
        </Panel>
      </Columns>
    </Page>
  );
}
