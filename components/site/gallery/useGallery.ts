import { useEffect, useState } from 'react';
import { type GalleryPage, type GalleryQuery, gallerySearch } from '#contracts/gallery.ts';

/** A search waits for a pause in the typing. */
const TYPING_MS = 200;

interface Answer extends GalleryPage {
  /** What it answers. */
  search: string;
}

/** Fetches the page that `query` names, unless that is the one which came with the document. */
export function useGallery(query: GalleryQuery, first: GalleryPage) {
  const search = gallerySearch(query);
  const [answer, setAnswer] = useState<Answer>({ ...first, search });
  const [failed, setFailed] = useState<string | null>(null);
  const hasFailed = failed === search;
  const isLoading = answer.search !== search && !hasFailed;

  useEffect(() => {
    if (!isLoading) return;
    const asking = new AbortController();
    const { signal } = asking;
    const timer = setTimeout(
      async () => {
        try {
          const response = await fetch(`/api/arenas${search}`, { signal });
          if (!response.ok) throw new Error(response.statusText);
          setAnswer({ ...((await response.json()) as GalleryPage), search });
        } catch {
          if (!signal.aborted) setFailed(search);
        }
      },
      query.q && query.page === 1 ? TYPING_MS : 0,
    );
    return () => {
      clearTimeout(timer);
      asking.abort();
    };
  }, [isLoading, search, query.q, query.page]);

  return { ...answer, isLoading, hasFailed, retry: () => setFailed(null) };
}
