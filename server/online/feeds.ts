/** The players' inputs, from which spectators play the match. Players only ever write here. */
import { type FromClient, MOST_FED_INPUTS } from '#contracts/online-messages.ts';
import { MOST_REPLAY_TICKS } from '#contracts/replay.ts';
import type { Backend } from '../backend.ts';

/** Adds those that are new, unless they would leave a gap. A new match replaces the last. */
export async function appendToFeed(
  { db }: Backend,
  code: string,
  side: 0 | 1,
  { match, first, inputs }: FromClient<'feed'>,
): Promise<void> {
  if (first + inputs.length > MOST_REPLAY_TICKS) return;
  const bytes = Uint8Array.from(inputs);
  if (first === 0) {
    await db.$executeRaw`
      INSERT INTO "LobbyFeed" AS old SELECT code, ${side}, ${match}, '' FROM "Lobby" WHERE code = ${code}
      ON CONFLICT (code, side) DO UPDATE SET match = excluded.match, inputs = ''
      WHERE old.match < excluded.match`;
  }
  await db.$executeRaw`
    UPDATE "LobbyFeed" SET inputs = inputs || substring(${bytes}::bytea FROM length(inputs) - ${first}::int + 1)
    WHERE code = ${code} AND side = ${side} AND match = ${match} AND length(inputs) >= ${first}`;
}

export async function readFeed(
  { db }: Backend,
  code: string,
  { match, first }: FromClient<'watch'>,
): Promise<[number[], number[]]> {
  const rows = await db.$queryRaw<{ side: number; inputs: Uint8Array }[]>`
    SELECT side, substring(inputs FROM (${first}::int[])[side + 1] + 1 FOR ${MOST_FED_INPUTS}::int) AS inputs
    FROM "LobbyFeed" WHERE code = ${code} AND match = ${match}`;
  const of = (side: number): number[] => [...(rows.find((it) => it.side === side)?.inputs ?? [])];
  return [of(0), of(1)];
}
