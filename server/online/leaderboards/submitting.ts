/** Putting a time on a board. A player keeps one there, their best. */
import { climbSubmission, runSubmission, type Standings } from '#contracts/leaderboard.ts';
import { ROSTER } from '#game/content/roster.ts';
import { RULES_KEY } from '#game/modes/trial/circuit.ts';
import { timeOfGhost, writeGhost } from '#game/replay/ghost.ts';
import { spend } from '../../allowances.ts';
import { findArena } from '../../arenas/catalogue.ts';
import type { Backend } from '../../backend.ts';
import { newId } from '../../ids.ts';
import { parseOrReject, Rejection } from '../../rejection.ts';
import { MAY_SHARE } from '../../replays/sharing.ts';
import { type Asker, type Board, findBoard, playerOf } from './boards.ts';
import { judgeClimb, judgeRun } from './referee.ts';
import { standingsOn } from './standings.ts';

/** Anybody can make up a new player, so a board keeps only its fastest. */
export const MOST_RANKED = 2000;

interface Verdict {
  readonly name: string;
  readonly fighter: string;
  readonly ticks: number;
  readonly ghost: Uint8Array | null;
}

function assertCurrent({ rules, fighter }: { rules: string; fighter: string }): void {
  if (rules !== RULES_KEY) {
    throw new Rejection('conflict', 'The rules have changed since this page loaded. Reload it.');
  }
  if (!ROSTER.some(({ id }) => id === fighter)) {
    throw new Rejection('invalid', 'There is no such fighter.');
  }
}

async function judge(backend: Backend, asker: Asker, { circuit }: Board, body: unknown) {
  if (circuit) {
    const run = parseOrReject(runSubmission, body);
    assertCurrent(run);
    if (run.course !== circuit.key) {
      throw new Rejection('conflict', 'The course has changed since this page loaded. Reload it.');
    }
    const ghost = await judgeRun(circuit, run);
    return { ...run, ticks: timeOfGhost(ghost), ghost: await writeGhost(ghost) };
  }
  const climb = parseOrReject(climbSubmission, body);
  assertCurrent(climb);
  const ticks = await judgeClimb(climb, async (id) => {
    const arena = await findArena(backend, asker.viewer, id);
    if (!arena) throw new Rejection('conflict', 'One of the climb’s arenas is no longer there.');
    return arena.manifest.play;
  });
  return { ...climb, ticks, ghost: null };
}

export async function submitTime(
  backend: Backend,
  asker: Asker,
  id: string,
  body: unknown,
): Promise<Standings> {
  const { viewer, address } = asker;
  const board = await findBoard(backend, asker, id);
  const player = playerOf(asker);
  if (player === null) throw new Rejection('invalid', 'Sign in, or send a player’s secret.');
  if (viewer && !MAY_SHARE.some((it) => it === viewer.approval)) {
    throw new Rejection('forbidden', 'An admin has not allowed this account to post times.');
  }
  await spend(backend, 'timesPerHour', address);
  const { name, fighter, ticks, ghost }: Verdict = await judge(backend, asker, board, body);
  // One statement, so that of two times sent together the faster stays.
  await backend.db.$executeRaw`
    INSERT INTO "BestTime" AS old (id, board, player, name, fighter, ticks, ghost, "arenaId", "userId")
    VALUES (${newId()}, ${board.key}, ${player}, ${viewer ? '' : name || 'Guest'}, ${fighter},
      ${ticks}, ${ghost}, ${board.arenaId}, ${viewer?.id ?? null})
    ON CONFLICT (board, player) DO UPDATE SET
      name = excluded.name, fighter = excluded.fighter, ticks = excluded.ticks, ghost = excluded.ghost,
      "setAt" = CASE WHEN excluded.ticks < old.ticks THEN now() ELSE old."setAt" END
    WHERE excluded.ticks <= old.ticks`;
  await backend.db.$executeRaw`
    DELETE FROM "BestTime" WHERE id IN (
      SELECT id FROM "BestTime" WHERE board = ${board.key} ORDER BY ticks, "setAt", id OFFSET ${MOST_RANKED})`;
  return standingsOn(backend, asker, board);
}
