import { Gallery } from '#components/site/Gallery.tsx';
import { Page, Section } from '#components/site/Page.tsx';
import { Pitch } from '#components/site/Pitch.tsx';
import { listArenas } from '#server/arenas/gallery.ts';
import { currentViewer } from '#server/web/session.ts';
import { site } from '#server/web/site.ts';

const SHOWN = 5;

export default async function FrontPage() {
  const viewer = await currentViewer();
  const { own, open } = await listArenas(site().backend, viewer);
  return (
    <>
      <Pitch />
      <Page>
        <Section title="Pick a room">
          <Gallery arenas={[...own, ...open].slice(0, SHOWN)} invite />
        </Section>
      </Page>
    </>
  );
}
