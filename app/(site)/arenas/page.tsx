import type { Metadata } from 'next';
import { Gallery } from '#components/site/Gallery.tsx';
import { Page, Section } from '#components/site/Page.tsx';
import { listArenas } from '#server/arenas/catalogue.ts';
import { currentViewer } from '#server/web/session.ts';
import { site } from '#server/web/site.ts';

export const metadata: Metadata = { title: 'Arenas' };

export default async function GalleryPage() {
  const viewer = await currentViewer();
  const { own, open } = await listArenas(site().backend, viewer);
  return (
    <Page title="Arenas" lead="Pick a room. You need no account to fight.">
      {own.length === 0 ? (
        <Gallery arenas={open} invite />
      ) : (
        <>
          <Section title="Your rooms">
            <Gallery arenas={own} invite />
          </Section>
          <Section title="Open to all">
            <Gallery arenas={open} />
          </Section>
        </>
      )}
    </Page>
  );
}
