import type { Metadata } from 'next';
import { OnlineScreen } from '../OnlineScreen.tsx';

export const metadata: Metadata = { title: 'Online' };

/** With `?arena=ID`, it opens a lobby in that arena. */
export default async function OnlinePage(route: { searchParams: Promise<{ arena?: unknown }> }) {
  const { arena } = await route.searchParams;
  if (typeof arena !== 'string') return <OnlineScreen online="hall" />;
  return <OnlineScreen online={{ type: 'create', arena: arena.slice(0, 64), isPublic: false }} />;
}
