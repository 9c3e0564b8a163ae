import type { ReactNode } from 'react';
import { Shell } from '#components/site/Shell.tsx';
import { countPending } from '#server/accounts/approval.ts';
import { currentViewer } from '#server/web/session.ts';
import { hasOnline, site } from '#server/web/site.ts';
import { signOutAction } from '../actions/accounts.ts';

export default async function SiteLayout({ children }: { children: ReactNode }) {
  const viewer = await currentViewer();
  const pending = await countPending(site().backend, viewer);
  return (
    <Shell hasOnline={hasOnline()} viewer={viewer} pendingSignUps={pending} signOut={signOutAction}>
      {children}
    </Shell>
  );
}
