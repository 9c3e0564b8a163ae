import type { Metadata } from 'next';
import { FighterUploader } from '#components/site/fighter/FighterUploader.tsx';
import { PhotoGuide } from '#components/site/fighter/PhotoGuide.tsx';
import { Columns, Page } from '#components/site/Page.tsx';
import { Standing } from '#components/site/upload/Standing.tsx';
import { currentViewer } from '#server/web/session.ts';
import { site } from '#server/web/site.ts';

export const metadata: Metadata = { title: 'Make a fighter' };

export default async function NewFighterPage() {
  const viewer = await currentViewer();
  return (
    <Page title="Make a fighter" lead="One photo is enough. Four are better.">
      <Columns>
        {viewer?.approval === 'approved' ? (
          <FighterUploader limits={site().backend.settings.limits} />
        ) : (
          <Standing viewer={viewer} />
        )}
        <PhotoGuide />
      </Columns>
    </Page>
  );
}
