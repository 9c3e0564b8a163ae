import type { Skin } from '#contracts/fighter.ts';
import { findSkin, listSkins } from '#server/fighters/catalogue.ts';
import { currentViewer } from '#server/web/session.ts';
import { site } from '#server/web/site.ts';

/** What the fighter select offers this visitor: the one of their link, their own, then everybody's. */
export async function skinChoice(linked?: unknown): Promise<Skin[]> {
  const [{ backend }, viewer] = [site(), await currentViewer()];
  const first = typeof linked === 'string' ? await findSkin(backend, viewer, linked) : null;
  const listed = await listSkins(backend, viewer);
  return first ? [first, ...listed.filter(({ id }) => id !== first.id)] : listed;
}
