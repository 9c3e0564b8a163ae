/** Finding fighters. One that the viewer may not see is answered like one that does not exist. */
import type { Viewer } from '#contracts/account.ts';
import {
  FIGHTER_FILES,
  type FighterListing,
  fighterListing,
  type Skin,
  skin,
} from '#contracts/fighter.ts';
import type { Backend } from '../backend.ts';
import type { Prisma } from '../generated/client.ts';
import { IN_GOOD_STANDING, ownedBy, owns } from '../ownership.ts';

/** As many of other people's as a player would leaf through. */
const MOST_PUBLIC = 60;
const WITH_OWNER = { owner: { select: { name: true } } } satisfies Prisma.FighterInclude;

type FighterRow = Prisma.FighterGetPayload<{ include: typeof WITH_OWNER }>;

function openTo(viewer: Viewer | null): Prisma.FighterWhereInput {
  return {
    OR: [
      { isAccepted: true, visibility: { not: 'private' }, ...IN_GOOD_STANDING },
      ...ownedBy(viewer).OR,
    ],
  };
}

function listingOf(row: FighterRow, viewer: Viewer | null): FighterListing {
  const isShared = row.isAccepted && row.visibility !== 'private' && row.takenDown === null;
  const by = row.owner?.name ?? null;
  return fighterListing.parse({ ...row, isShared, by, canManage: owns(viewer, row) });
}

/** The viewer's own fighters, and those open to all. The newest come first. */
export async function listFighters({ db }: Backend, viewer: Viewer | null) {
  const newest = { include: WITH_OWNER, orderBy: { createdAt: 'desc' } } as const;
  const [own, open] = await Promise.all([
    db.fighter.findMany({ ...newest, where: ownedBy(viewer) }),
    db.fighter.findMany({
      ...newest,
      where: { isAccepted: true, visibility: 'public', ...IN_GOOD_STANDING },
      take: MOST_PUBLIC,
    }),
  ]);
  return {
    own: own.map((row) => listingOf(row, viewer)),
    open: open.filter((row) => !owns(viewer, row)).map((row) => listingOf(row, viewer)),
  };
}

/** What the fighter select offers the viewer. */
export async function listSkins(backend: Backend, viewer: Viewer | null): Promise<Skin[]> {
  const { own, open } = await listFighters(backend, viewer);
  return [...own, ...open].filter(({ isAccepted }) => isAccepted).map((it) => skin.parse(it));
}

export async function findFighter({ db }: Backend, viewer: Viewer | null, id: string) {
  const row = await db.fighter.findFirst({ where: { id, ...openTo(viewer) }, include: WITH_OWNER });
  return row && listingOf(row, viewer);
}

/** Null unless the viewer can fight as it. */
export async function findSkin(backend: Backend, viewer: Viewer | null, id: string) {
  const fighter = await findFighter(backend, viewer, id);
  return fighter?.isAccepted ? skin.parse(fighter) : null;
}

/** The key of one of a fighter's files. */
export async function findFighterFile(
  { db }: Backend,
  viewer: Viewer | null,
  id: string,
  file: string,
): Promise<string | null> {
  if (!FIGHTER_FILES.includes(file)) return null;
  const row = await db.fighter.findFirst({ where: { id, ...openTo(viewer) } });
  return row && `${row.key}/${file}`;
}
