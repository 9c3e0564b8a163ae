'use client';

import { useRouter } from 'next/navigation';
import { type ReactNode, useEffect } from 'react';
import type { Viewer } from '#contracts/account.ts';
import styles from '../account/Account.module.css';
import { ButtonLink, Buttons } from '../Button.tsx';
import { Panel } from '../Page.tsx';

const RECHECK_MS = 5000;

const STANDINGS = {
  approved: {
    title: 'Approved',
    text: 'You can upload rooms and fighters.',
  },
  pending: {
    title: 'Waiting for approval',
    text: 'An admin has to approve your account first. This page changes as soon as they do.',
  },
  rejected: {
    title: 'Uploads are closed to you',
    text: 'An admin has not allowed this account to upload. You can still fight in any open arena.',
  },
  suspended: {
    title: 'Your account is suspended',
    text: 'Until an admin lifts that, you cannot upload or edit, and what you have shared is hidden. You can still fight, download your things and delete your account.',
  },
};

/** Where an account stands. One that waits sees the decision as soon as it is made. */
export function StandingPanel({ viewer, children }: { viewer: Viewer; children?: ReactNode }) {
  const router = useRouter();
  const { approval, approvalNote } = viewer;
  useEffect(() => {
    if (approval !== 'pending') return;
    const timer = setInterval(() => document.hidden || router.refresh(), RECHECK_MS);
    return () => clearInterval(timer);
  }, [approval, router]);

  return (
    <Panel title={STANDINGS[approval].title}>
      <p>{STANDINGS[approval].text}</p>
      {approvalNote && approval !== 'approved' && (
        <figure className={styles.note}>
          <figcaption>The admin wrote</figcaption>
          <blockquote>{approvalNote}</blockquote>
        </figure>
      )}
      {children}
    </Panel>
  );
}

/** Why this person cannot upload. It gives way to the uploader as soon as they can. */
export function Standing({ viewer }: { viewer: Viewer | null }) {
  if (viewer === null) {
    return (
      <Panel title="Uploads need an account">
        <p>What you upload stays private to you until you choose to share it.</p>
        <Buttons>
          <ButtonLink href="/sign-up">Create an account</ButtonLink>
          <ButtonLink href="/sign-in" quiet>
            Sign in
          </ButtonLink>
        </Buttons>
      </Panel>
    );
  }
  return (
    <StandingPanel viewer={viewer}>
      <Buttons>
        <ButtonLink href="/arenas">Pick a fight</ButtonLink>
        <ButtonLink href="/account" quiet>
          Your account
        </ButtonLink>
      </Buttons>
    </StandingPanel>
  );
}
