import type { Metadata } from 'next';
import Link from 'next/link';
import { AccountForm } from '#components/site/AccountForm.tsx';
import { Page } from '#components/site/Page.tsx';
import { signInAction } from '../../actions/accounts.ts';

export const metadata: Metadata = { title: 'Sign in' };

export default async function SignInPage(route: { searchParams: Promise<{ next?: string }> }) {
  const { next = '' } = await route.searchParams;
  return (
    <Page title="Sign in" lead="An account is for uploading rooms. Fighting needs none." narrow>
      <AccountForm action={signInAction.bind(null, String(next))} submit="Sign in" />
      <p>
        New here? <Link href="/sign-up">Create an account</Link>
      </p>
    </Page>
  );
}
