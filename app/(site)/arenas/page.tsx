import type { Metadata } from 'next';
import { GalleryBrowser } from '#components/site/gallery/GalleryBrowser.tsx';
import { Page } from '#components/site/Page.tsx';
import { galleryQuery } from '#contracts/gallery.ts';
import { digestOf, searchArenas } from '#server/arenas/gallery.ts';
import { currentViewer } from '#server/web/session.ts';
import { site } from '#server/web/site.ts';

export const metadata: Metadata = { title: 'Arenas' };

export default async function GalleryPage({ searchParams }: { searchParams: Promise<object> }) {
  const viewer = await currentViewer();
  const query = galleryQuery.parse({ ...(await searchParams) });
  const first = await searchArenas(site().backend, viewer, query);
  return (
    <Page title="Arenas" lead="Pick a room. You need no account to fight.">
      <GalleryBrowser
        // server/web/kept-gallery.ts looks for this too, before it keeps a page.
        key={digestOf(query, first)}
        firstQuery={query}
        first={first}
        isSignedIn={viewer !== null}
      />
    </Page>
  );
}
