import type { Metadata } from 'next';
import Link from 'next/link';
import { AccountForm } from '#components/site/AccountForm.tsx';
import { ProviderButtons } from '#components/site/account/ProviderButtons.tsx';
import { ButtonLink, Buttons } from '#components/site/Button.tsx';
import { Page } from '#components/site/Page.tsx';
import { providersOf } from '#server/accounts/identities.ts';
import { currentViewer } from '#server/web/session.ts';
import { site } from '#server/web/site.ts';
import { providerSignInAction, signUpAction } from '../../actions/accounts.ts';

export const metadata: Metadata = { title: 'Create an account' };

export default async function SignUpPage(route: { searchParams: Promise<{ deleted?: unknown }> }) {
  if ((await route.searchParams).deleted !== undefined && (await currentViewer()) === null) {
    const lead = 'Your arenas, fighters and uploads went with it. Fighting needs no account.';
    return (
      <Page title="Account deleted" lead={lead} narrow>
        <Buttons>
          <ButtonLink href="/arenas">Pick a fight</ButtonLink>
        </Buttons>
      </Page>
    );
  }
  return (
    <Page title="Join up" lead="An admin approves each account before it can upload." narrow>
      <AccountForm action={signUpAction} submit="Create account" isNew />
      <ProviderButtons
        providers={providersOf(site().backend)}
        signIn={providerSignInAction.bind(null, '/upload')}
      />
      <p>
        Have an account? <Link href="/sign-in">Sign in</Link>
      </p>
    </Page>
  );
}
