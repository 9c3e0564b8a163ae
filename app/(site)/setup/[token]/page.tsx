import type { Metadata } from 'next';
import { AccountForm } from '#components/site/AccountForm.tsx';
import { ButtonLink } from '#components/site/Button.tsx';
import { Page } from '#components/site/Page.tsx';
import { isSetupToken } from '#server/accounts/setup.ts';
import { site } from '#server/web/site.ts';
import { setUpAction } from '../../../actions/accounts.ts';

export const metadata: Metadata = { title: 'First admin', robots: { index: false } };

export default async function SetupPage({ params }: { params: Promise<{ token: string }> }) {
  const { token } = await params;
  if (!(await isSetupToken(site().backend, token))) {
    const lead = 'It works once. Until there is an admin, each start prints a new one.';
    return (
      <Page title="This link is spent" lead={lead} narrow>
        <ButtonLink href="/sign-in">Sign in</ButtonLink>
      </Page>
    );
  }
  return (
    <Page title="First admin" lead="You can upload at once, and you approve who else may." narrow>
      <AccountForm action={setUpAction.bind(null, token)} submit="Become admin" isNew />
    </Page>
  );
}
