import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import { cache } from 'react';
import { FighterShowcase } from '#components/site/fighter/FighterShowcase.tsx';
import { ReportForm } from '#components/site/ReportForm.tsx';
import { fighterFileUrl, pictureFile } from '#contracts/fighter.ts';
import { findFighter } from '#server/fighters/catalogue.ts';
import { readProgress } from '#server/jobs/progress.ts';
import { currentViewer } from '#server/web/session.ts';
import { publicUrl, site } from '#server/web/site.ts';
import { deleteFighterAction, saveFighterAction } from '../../../actions/fighters.ts';
import { reportAction } from '../../../actions/reports.ts';

interface FighterRoute {
  params: Promise<{ id: string }>;
}

const fighterById = cache(
  async (id: string) =>
    (await findFighter(site().backend, await currentViewer(), id)) ?? notFound(),
);

export async function generateMetadata({ params }: FighterRoute): Promise<Metadata> {
  const fighter = await fighterById((await params).id);
  const picture = fighterFileUrl(fighter, pictureFile(fighter.portrait, 'head'));
  return {
    title: fighter.name,
    openGraph: { title: `Fight as ${fighter.name}`, images: [picture] },
    robots: { index: fighter.visibility === 'public' },
  };
}

export default async function FighterPage({ params }: FighterRoute) {
  const fighter = await fighterById((await params).id);
  const job = fighter.canManage ? await readProgress(site().backend, fighter.id) : null;
  return (
    <FighterShowcase
      fighter={fighter}
      notes={job?.notes ?? []}
      link={`${publicUrl()}/fighters/${fighter.id}`}
      report={<ReportForm kind="fighter" id={fighter.id} send={reportAction} />}
      save={saveFighterAction.bind(null, fighter.id)}
      remove={deleteFighterAction.bind(null, fighter.id)}
    />
  );
}
