/** The arenas that a viewer can find without a link: the built-in ones, the public ones and their own. */
import { hash } from 'node:crypto';
import type { Viewer } from '#contracts/account.ts';
import {
  GALLERY_PAGE,
  type GalleryPage,
  type GalleryQuery,
  searchable,
} from '#contracts/gallery.ts';
import type { ArenaListing } from '#contracts/listing.ts';
import type { Backend } from '../backend.ts';
import { Prisma } from '../generated/client.ts';
import { ownedBy } from '../ownership.ts';
import { BUILT_IN_ARENAS } from './built-in.ts';
import { type ListedArena, listingOf } from './listing.ts';

const { sql, join } = Prisma;

const ORDERS = {
  newest: sql`arena."createdAt" DESC, arena.id DESC`,
  played: sql`arena.plays DESC, arena.id DESC`,
  name: sql`arena."searchName", arena.id`,
};

/** As `IN_GOOD_STANDING` in server/ownership.ts. */
const IS_PUBLIC = sql`(visibility = 'public' AND "takenDown" IS NULL AND NOT EXISTS (
  SELECT FROM "User" owner WHERE owner.id = "ownerId"
    AND (approval <> 'approved' OR "deletedAt" IS NOT NULL)))`;

function isOwn(viewer: Viewer | null): Prisma.Sql[] {
  return ownedBy(viewer).OR.map(({ ownerId }) =>
    ownerId === null ? sql`"ownerId" IS NULL` : sql`"ownerId" = ${ownerId}`,
  );
}

interface Search extends Pick<GalleryQuery, 'sort'> {
  /** An arena meets any one of these, and has all of the words in its name. */
  among: Prisma.Sql[];
  words: string[];
  skip: number;
  take: number;
}

/** One statement, since this is the site's busiest. */
async function find({ db }: Backend, viewer: Viewer | null, search: Search) {
  const { among, words, sort, skip, take } = search;
  if (among.length === 0) return [];
  const named = words.map((word) => sql`strpos("searchName", ${word}) > 0`);
  // Apart, each can use its index. Joined by OR, they would have all arenas sorted.
  const firsts = among.map(
    (condition) => sql`(
      SELECT * FROM "Arena" arena WHERE ${join([condition, ...named], ' AND ')}
      ORDER BY ${ORDERS[sort]} LIMIT ${skip + take})`,
  );
  const rows = await db.$queryRaw<ListedArena[]>`
    SELECT arena.id, arena.name, "ownerId", visibility::text, plays, "takenDown",
      (SELECT name FROM "User" WHERE id = "ownerId") AS by,
      (SELECT max(number) FROM "ArenaRevision" WHERE "arenaId" = arena.id AND NOT "isTrial") AS revision
    FROM (
      SELECT * FROM (${join(firsts, ' UNION ')}) arena
      ORDER BY ${ORDERS[sort]} OFFSET ${skip} LIMIT ${take}
    ) arena ORDER BY ${ORDERS[sort]}`;
  return rows.map((row) => listingOf(row, viewer));
}

/** The built-in arenas lead, however the others are sorted. */
export async function searchArenas(
  backend: Backend,
  viewer: Viewer | null,
  { q, sort, page, of }: GalleryQuery,
): Promise<GalleryPage> {
  const words = searchable(q).split(/\s+/).filter(Boolean);
  const builtIn = (of === 'all' ? BUILT_IN_ARENAS : []).filter(({ name }) =>
    words.every((word) => searchable(name).includes(word)),
  );
  const first = (page - 1) * GALLERY_PAGE;
  const among = [...(of === 'all' ? [IS_PUBLIC] : []), ...isOwn(viewer)];
  const range = { skip: Math.max(0, first - builtIn.length), take: GALLERY_PAGE + 1 };
  const found = await find(backend, viewer, { among, words, sort, ...range });
  const arenas = [...builtIn.slice(first), ...found];
  return { arenas: arenas.slice(0, GALLERY_PAGE), hasMore: arenas.length > GALLERY_PAGE };
}

/** The same for two searches only if they would be shown alike. */
export function digestOf(query: GalleryQuery, found: GalleryPage): string {
  return hash('sha256', JSON.stringify([query, found]));
}

/** As many as a player would leaf through. */
const MOST_LISTED = 40;

/** The viewer's newest arenas, and those open to all: the built-in ones, then the newest. */
export async function listArenas(
  backend: Backend,
  viewer: Viewer | null,
): Promise<Record<'own' | 'open', ArenaListing[]>> {
  const newest = (among: Prisma.Sql[]) =>
    find(backend, viewer, { among, words: [], sort: 'newest', skip: 0, take: MOST_LISTED });
  const [own, open] = await Promise.all([newest(isOwn(viewer)), newest([IS_PUBLIC])]);
  return { own, open: [...BUILT_IN_ARENAS, ...open.filter(({ canManage }) => !canManage)] };
}
