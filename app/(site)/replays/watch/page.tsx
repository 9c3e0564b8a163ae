import type { Metadata } from 'next';
import { ReplayOpener } from '#components/replay/ReplayOpener.tsx';
import { privateThingsOf } from '#server/replays/sharing.ts';
import { currentViewer } from '#server/web/session.ts';
import { site } from '#server/web/site.ts';

export const metadata: Metadata = { title: 'Replay' };

export default async function WatchPage(route: { searchParams: Promise<{ kept?: string }> }) {
  const kept = Number((await route.searchParams).kept) || undefined;
  const viewer = await currentViewer();
  const sharer = viewer && { privateThings: await privateThingsOf(site().backend, viewer) };
  return <ReplayOpener key={kept} kept={kept} sharer={sharer} />;
}
