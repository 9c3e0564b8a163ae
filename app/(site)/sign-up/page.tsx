import type { Metadata } from 'next';
import Link from 'next/link';
import { AccountForm } from '#components/site/AccountForm.tsx';
import { Page } from '#components/site/Page.tsx';
import { signUpAction } from '../../actions/accounts.ts';

export const metadata: Metadata = { title: 'Create an account' };

export default function SignUpPage() {
  return (
    <Page title="Join up" lead="An admin approves each account before it can upload." narrow>
      <AccountForm action={signUpAction} submit="Create account" isNew />
      <p>
        Have an account? <Link href="/sign-in">Sign in</Link>
      </p>
    </Page>
  );
}
