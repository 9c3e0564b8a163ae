import type { Metadata } from 'next';
import { redirect } from 'next/navigation';
import {
  DeletionPanel,
  ExportPanel,
  PasswordPanel,
  ProfilePanel,
  SignInPanel,
} from '#components/site/account/AccountPanels.tsx';
import { QuotaUse } from '#components/site/account/QuotaUse.tsx';
import { Alert } from '#components/site/Fields.tsx';
import { Columns, Page, Stack } from '#components/site/Page.tsx';
import { StandingPanel } from '#components/site/upload/Standing.tsx';
import { describeProblem } from '#contracts/account-providers.ts';
import { profileOf } from '#server/accounts/profile.ts';
import { quotaOf } from '#server/quotas.ts';
import { currentViewer } from '#server/web/session.ts';
import { site } from '#server/web/site.ts';
import {
  changePasswordAction,
  changeProfileAction,
  connectProviderAction,
  deleteAccountAction,
  disconnectProviderAction,
  signOutEverywhereAction,
} from '../../actions/accounts.ts';

export const metadata: Metadata = { title: 'Your account' };

export default async function AccountPage(route: { searchParams: Promise<{ error?: unknown }> }) {
  const viewer = (await currentViewer()) ?? redirect('/sign-in?next=/account');
  const { backend } = site();
  const problem = describeProblem((await route.searchParams).error);
  const profile = await profileOf(backend, viewer);
  const quota = viewer.approval === 'approved' && (await quotaOf(backend, viewer.id));
  return (
    <Page title="Your account" lead={viewer.email}>
      {problem && <Alert>{problem}</Alert>}
      <Columns>
        <Stack>
          <StandingPanel viewer={viewer}>{quota && <QuotaUse {...quota} />}</StandingPanel>
          <ProfilePanel profile={profile} change={changeProfileAction} />
          <ExportPanel />
        </Stack>
        <Stack>
          <PasswordPanel profile={profile} change={changePasswordAction} />
          <SignInPanel
            providers={profile.providers}
            connect={connectProviderAction}
            disconnect={disconnectProviderAction}
            signOutEverywhere={signOutEverywhereAction}
          />
          <DeletionPanel profile={profile} remove={deleteAccountAction} />
        </Stack>
      </Columns>
    </Page>
  );
}
