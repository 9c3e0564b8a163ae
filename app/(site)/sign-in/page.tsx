import type { Metadata } from 'next';
import Link from 'next/link';
import { AccountForm } from '#components/site/AccountForm.tsx';
import { ProviderButtons } from '#components/site/account/ProviderButtons.tsx';
import { Alert } from '#components/site/Fields.tsx';
import { Page } from '#components/site/Page.tsx';
import { describeProblem } from '#contracts/account-providers.ts';
import { providersOf } from '#server/accounts/identities.ts';
import { site } from '#server/web/site.ts';
import { providerSignInAction, signInAction } from '../../actions/accounts.ts';

export const metadata: Metadata = { title: 'Sign in' };

export default async function SignInPage(route: {
  searchParams: Promise<{ next?: unknown; error?: unknown }>;
}) {
  const query = await route.searchParams;
  const next = String(query.next ?? '');
  const problem = describeProblem(query.error);
  return (
    <Page title="Sign in" lead="An account is for uploading rooms. Fighting needs none." narrow>
      {problem && <Alert>{problem}</Alert>}
      <AccountForm action={signInAction.bind(null, next)} submit="Sign in" />
      <ProviderButtons
        providers={providersOf(site().backend)}
        signIn={providerSignInAction.bind(null, next)}
      />
      <p>
        <Link href="/forgot">Forgot your password?</Link>
      </p>
      <p>
        New here? <Link href="/sign-up">Create an account</Link>
      </p>
    </Page>
  );
}
