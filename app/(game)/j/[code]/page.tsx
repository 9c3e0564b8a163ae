import type { Metadata } from 'next';
import { OnlineScreen } from '../../OnlineScreen.tsx';

export const metadata: Metadata = { title: 'You have been challenged', robots: { index: false } };

/** It is the same for any code, so that only the rationed socket tells which lobbies exist. */
export default async function InvitationPage(route: { params: Promise<{ code: string }> }) {
  const { code } = await route.params;
  return <OnlineScreen online={{ type: 'join', code: code.slice(0, 64) }} />;
}
