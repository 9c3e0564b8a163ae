/** The arcade ladder: ever better CPUs, through the roster and the arenas, against the clock. */
import { ROSTER } from '#game/content/roster.ts';
import type { CpuLevel } from '#game/cpu/levels.ts';
import { Random } from '#game/cpu/random.ts';
import type { Outcome } from './versus.ts';

/** The same for everybody, so that times can be compared. */
export const ARCADE_RULES = { roundsToWin: 2, roundSeconds: 60 } as const;

/** A newcomer meets both rivals as rookies before it gets hard. */
const LEVELS: readonly CpuLevel[] = ['rookie', 'rookie', 'contender', 'veteran', 'champion'];

export interface Rung<Arena> {
  readonly opponent: string;
  readonly level: CpuLevel;
  readonly arena: Arena;
}

export interface Ladder<Arena> {
  readonly fighter: string;
  readonly seed: number;
  readonly rungs: readonly Rung<Arena>[];
  readonly cleared: number;
  /** Matches that were not won. */
  readonly continues: number;
  /** Of all its matches, won or not. */
  readonly ticks: number;
}

/**
 * The rivals take turns, and the last rung is the player's own double. It begins in the first of
 * `arenas`, and returns to one only when it has been in them all.
 */
export function newLadder<Arena>(
  fighter: string,
  [home, ...others]: readonly [Arena, ...Arena[]],
  seed: number,
): Ladder<Arena> {
  const random = new Random(seed);
  const rivals = ROSTER.map(({ id }) => id).filter((id) => id !== fighter);
  const order = shuffled(rivals, random);
  const tour = [home, ...shuffled(others, random)];
  const rungs = LEVELS.map((level, rung) => ({
    opponent: (rung < LEVELS.length - 1 && order[rung % order.length]) || fighter,
    level,
    arena: tour[rung % tour.length] ?? home,
  }));
  return { fighter, seed, rungs, cleared: 0, continues: 0, ticks: 0 };
}

/** Undefined at the top. */
export function nextRung<Arena>({ rungs, cleared }: Ladder<Arena>): Rung<Arena> | undefined {
  return rungs[cleared];
}

/** For the CPU of the next match. It counts the lost ones too, so none can be left out of a climb. */
export function seedOfMatch({ seed, cleared, continues }: Ladder<unknown>): number {
  return seed + 1 + cleared + continues;
}

/** The player is side 0. Only a win climbs: after anything else the rung is fought again. */
export function ladderAfter<Arena>(
  ladder: Ladder<Arena>,
  outcome: Outcome,
  ticks: number,
): Ladder<Arena> {
  const timed = { ...ladder, ticks: ladder.ticks + ticks };
  return outcome === 0
    ? { ...timed, cleared: ladder.cleared + 1 }
    : { ...timed, continues: ladder.continues + 1 };
}

function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const left = [...items];
  return items.flatMap(() => left.splice(random.below(left.length), 1));
}
