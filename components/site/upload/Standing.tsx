'use client';

import { useRouter } from 'next/navigation';
import { useEffect } from 'react';
import type { Viewer } from '#contracts/account.ts';
import { ButtonLink, Buttons } from '../Button.tsx';
import { Panel } from '../Page.tsx';

const RECHECK_MS = 5000;

/** Why this person cannot upload yet. It gives way to the uploader as soon as they can. */
export function Standing({ viewer }: { viewer: Viewer | null }) {
  const router = useRouter();
  const isPending = viewer?.approval === 'pending';
  useEffect(() => {
    if (!isPending) return;
    const timer = setInterval(() => document.hidden || router.refresh(), RECHECK_MS);
    return () => clearInterval(timer);
  }, [isPending, router]);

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
    <Panel title={isPending ? 'Waiting for approval' : 'Uploads are closed to you'}>
      <p>
        {isPending
          ? 'An admin has to approve your account first. This page changes as soon as they do.'
          : 'An admin has not allowed this account to upload. You can still fight in any open arena.'}
      </p>
      <Buttons>
        <ButtonLink href="/arenas">Pick a fight</ButtonLink>
      </Buttons>
    </Panel>
  );
}
