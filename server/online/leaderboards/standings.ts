/** Reading a board, and taking a time off it. */
import type { Entry, Standings } from '#contracts/leaderboard.ts';
import { isAdmin } from '../../accounts/approval.ts';
import type { Backend } from '../../backend.ts';
import type { Prisma } from '../../generated/client.ts';
import { Rejection } from '../../rejection.ts';
import { type Asker, type Board, findBoard, playerOf } from './boards.ts';

const [TOP, NEIGHBOURS] = [10, 2];

const SHOWN = {
  ...{ id: true, player: true, name: true, fighter: true, ticks: true, setAt: true },
  user: { select: { name: true } },
} as const;

type Row = Prisma.BestTimeGetPayload<{ select: typeof SHOWN }>;

/** Of equal times, the one that was set first ranks higher. */
const inOrder = (way: 'asc' | 'desc') => [{ ticks: way }, { setAt: way }, { id: way }];

const beyond = (side: 'lt' | 'gt', { ticks, setAt, id }: Row): Prisma.BestTimeWhereInput => ({
  OR: [
    { ticks: { [side]: ticks } },
    { ticks, setAt: { [side]: setAt } },
    { ticks, setAt, id: { [side]: id } },
  ],
});

const mayRemoveAny = ({ viewer }: Asker, board: Board): boolean =>
  board.canManage || (viewer !== null && isAdmin(viewer));

export async function standingsOn({ db }: Backend, asker: Asker, board: Board): Promise<Standings> {
  const player = playerOf(asker);
  const onBoard = { board: board.key };
  const list = (where: Prisma.BestTimeWhereInput, way: 'asc' | 'desc', take: number) =>
    db.bestTime.findMany({
      where: { ...onBoard, ...where },
      orderBy: inOrder(way),
      select: SHOWN,
      take,
    });
  const entries = (rows: Row[], firstRank: number): Entry[] =>
    rows.map(({ id, name, user, fighter, ticks, ...row }, index) => ({
      ...{ id, fighter, ticks, rank: firstRank + index },
      name: user?.name ?? name,
      hasAccount: user !== null,
      isMine: row.player === player,
      canRemove: row.player === player || mayRemoveAny(asker, board),
    }));
  const around = async (mine: Row): Promise<Entry[]> => {
    const [ahead, above, below] = await Promise.all([
      db.bestTime.count({ where: { ...onBoard, ...beyond('lt', mine) } }),
      list(beyond('lt', mine), 'desc', NEIGHBOURS),
      list(beyond('gt', mine), 'asc', NEIGHBOURS),
    ]);
    return entries([...above.toReversed(), mine, ...below], ahead - above.length + 1);
  };

  const [players, top, [mine]] = await Promise.all([
    db.bestTime.count({ where: onBoard }),
    list({}, 'asc', TOP),
    player === null ? [] : list({ player }, 'asc', 1),
  ]);
  const aroundMe = mine ? await around(mine) : [];
  return { course: board.circuit?.key ?? '', players, top: entries(top, 1), aroundMe };
}

export async function readStandings(backend: Backend, asker: Asker, id: string) {
  return standingsOn(backend, asker, await findBoard(backend, asker, id));
}

/** A ghost is how the run looked. It has no inputs, so nobody can send it in as their own. */
export async function findGhost(backend: Backend, asker: Asker, id: string, entry: string) {
  const { key } = await findBoard(backend, asker, id);
  const row = await backend.db.bestTime.findFirst({ where: { id: entry, board: key } });
  if (!row?.ghost) throw new Rejection('missing', 'That time is no longer on the leaderboard.');
  return row.ghost;
}

/** Its player may, and so may the arena's owner and an admin. */
export async function removeTime(backend: Backend, asker: Asker, id: string, entry: string) {
  const board = await findBoard(backend, asker, id);
  const whose = mayRemoveAny(asker, board) ? {} : { player: playerOf(asker) ?? '' };
  const where = { id: entry, board: board.key, ...whose };
  const { count } = await backend.db.bestTime.deleteMany({ where });
  if (count === 0) throw new Rejection('missing', 'You have no such time to remove.');
  return standingsOn(backend, asker, board);
}
