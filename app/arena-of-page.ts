import { notFound } from 'next/navigation';
import { cache } from 'react';
import type { ArenaDetails } from '#contracts/listing.ts';
import { findArena } from '#server/arenas/catalogue.ts';
import { currentViewer } from '#server/web/session.ts';
import { site } from '#server/web/site.ts';

export interface ArenaRoute {
  params: Promise<{ id: string }>;
}

const arenaById = cache(async (id: string) => {
  const viewer = await currentViewer();
  return findArena(site().backend, viewer, id);
});

/** Looked up once for a page and its metadata. */
export async function arenaOfPage({ params }: ArenaRoute): Promise<ArenaDetails> {
  return (await arenaById((await params).id)) ?? notFound();
}
