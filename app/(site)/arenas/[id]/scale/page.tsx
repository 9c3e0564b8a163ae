import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import { Page } from '#components/site/Page.tsx';
import { ScaleCorrector } from '#components/site/scale/ScaleCorrector.tsx';
import { findMeasuringViews } from '#server/arenas/scale.ts';
import { currentViewer } from '#server/web/session.ts';
import { site } from '#server/web/site.ts';
import { correctScaleAction } from '../../../../actions/rooms.ts';
import { type ArenaRoute, arenaOfPage } from '../../../../arena-of-page.ts';

export const metadata: Metadata = { title: 'Correct the size' };

export default async function ScalePage(route: ArenaRoute) {
  const { id, name } = await arenaOfPage(route);
  const measuring =
    (await findMeasuringViews(site().backend, await currentViewer(), id)) ?? notFound();
  return (
    <Page title={name} lead="One true length sets the size of the whole room.">
      <ScaleCorrector {...measuring} correct={correctScaleAction.bind(null, id)} />
    </Page>
  );
}
