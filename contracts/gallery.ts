/** The gallery's search, as it stands in an address, and a page of its answer. */
import { z } from 'zod';
import type { ArenaListing } from './listing.ts';

export const SORTS = { newest: 'Newest', played: 'Most played', name: 'A to Z' } as const;
export const GALLERY_PAGE = 12;
export const LONGEST_SEARCH = 60;

/** A mangled address gives the first page, not an error. */
export const searchText = z
  .string()
  .transform((text) => text.replace(/\p{C}/gu, '').trim().slice(0, LONGEST_SEARCH).toWellFormed())
  .catch('');
export const pageNumber = z.coerce.number().int().min(1).max(10_000).catch(1);

export const galleryQuery = z.object({
  q: searchText,
  sort: z.enum(['newest', 'played', 'name']).catch('newest'),
  page: pageNumber,
  of: z.enum(['all', 'mine']).catch('all'),
});

/** Without capitals and accents, which a search should not mind. */
export function searchable(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC')
    .toLowerCase();
}

/** The query as it stands in an address, without what goes unsaid. */
export function gallerySearch(query: GalleryQuery): string {
  const usual: Record<string, unknown> = galleryQuery.parse({});
  const said = Object.entries(query).filter(([name, value]) => value !== usual[name]);
  const search = new URLSearchParams(said.map(([name, value]) => [name, String(value)]));
  return said.length > 0 ? `?${search}` : '';
}

export type GalleryQuery = z.infer<typeof galleryQuery>;

export interface GalleryPage {
  arenas: ArenaListing[];
  hasMore: boolean;
}
