import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import { GameScreen } from '#components/game/GameScreen.tsx';
import { findTrial } from '#server/arenas/catalogue.ts';
import { currentViewer } from '#server/web/session.ts';
import { site } from '#server/web/site.ts';
import type { ArenaRoute } from '../../../../../arena-of-page.ts';

export const metadata: Metadata = { title: 'Test fight' };

export default async function TestFightPage({ params }: ArenaRoute) {
  const { id } = await params;
  const trial = (await findTrial(site().backend, await currentViewer(), id)) ?? notFound();
  return (
    <GameScreen
      key={trial.url}
      arenas={[trial]}
      linked
      atOnce
      isTrial
      exitHref={`/arenas/${id}/edit`}
    />
  );
}
