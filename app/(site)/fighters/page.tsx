import type { Metadata } from 'next';
import { FighterGallery } from '#components/site/fighter/FighterGallery.tsx';
import { Page, Section } from '#components/site/Page.tsx';
import { listFighters } from '#server/fighters/catalogue.ts';
import { currentViewer } from '#server/web/session.ts';
import { site } from '#server/web/site.ts';

export const metadata: Metadata = { title: 'Fighters' };

export default async function FightersPage() {
  const { own, open } = await listFighters(site().backend, await currentViewer());
  return (
    <Page title="Fighters" lead="Your looks, with a built-in fighter’s moves.">
      <Section title="Your fighters">
        <FighterGallery fighters={own} invite />
      </Section>
      {open.length > 0 && (
        <Section title="Open to all">
          <FighterGallery fighters={open} />
        </Section>
      )}
    </Page>
  );
}
