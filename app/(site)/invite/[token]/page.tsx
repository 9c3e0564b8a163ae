import type { Metadata } from 'next';
import Link from 'next/link';
import { AccountForm } from '#components/site/AccountForm.tsx';
import { ProviderButtons } from '#components/site/account/ProviderButtons.tsx';
import { ButtonLink, Buttons } from '#components/site/Button.tsx';
import { ActionButton } from '#components/site/Form.tsx';
import { Page } from '#components/site/Page.tsx';
import { StandingPanel } from '#components/site/upload/Standing.tsx';
import { providersOf } from '#server/accounts/identities.ts';
import { findInviter } from '#server/accounts/invitations.ts';
import { currentViewer } from '#server/web/session.ts';
import { site } from '#server/web/site.ts';
import {
  acceptInvitationAction,
  providerSignInAction,
  signUpInvitedAction,
} from '../../../actions/accounts.ts';

export const metadata: Metadata = { title: 'An invitation', robots: { index: false } };

export default async function InvitePage({ params }: { params: Promise<{ token: string }> }) {
  const { token } = await params;
  const { backend } = site();
  const inviter = await findInviter(backend, token);
  if (inviter === null) {
    const lead = 'It was used up or withdrawn, or has expired. Without one, you wait for approval.';
    return (
      <Page title="This link is spent" lead={lead} narrow>
        <Buttons>
          <ButtonLink href="/sign-up">Create an account</ButtonLink>
        </Buttons>
      </Page>
    );
  }
  const viewer = await currentViewer();
  if (viewer !== null && viewer.approval !== 'pending') {
    return (
      <Page title="You have an account" lead="An invitation changes nothing for it." narrow>
        <StandingPanel viewer={viewer} />
      </Page>
    );
  }
  const here = `/invite/${token}`;
  return (
    <Page title="You’re invited" lead={`${inviter} lets you upload at once, with no wait.`} narrow>
      {viewer ? (
        <ActionButton action={acceptInvitationAction.bind(null, token)}>
          Accept the invitation
        </ActionButton>
      ) : (
        <>
          <AccountForm
            action={signUpInvitedAction.bind(null, token)}
            submit="Create account"
            isNew
          />
          <ProviderButtons
            providers={providersOf(backend)}
            signIn={providerSignInAction.bind(null, here)}
          />
          <p>
            Already waiting for approval? <Link href={`/sign-in?next=${here}`}>Sign in</Link>
          </p>
        </>
      )}
    </Page>
  );
}
