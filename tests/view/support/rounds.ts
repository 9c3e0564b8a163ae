/** Whole rounds between CPUs in the built-in room, for tests of what follows a real fight. */
import { readFileSync } from 'node:fs';
import { type ArenaPlay, arenaManifest } from '#contracts/arena.ts';
import { ROSTER } from '#game/content/roster.ts';
import type { Snapshot } from '#game/sim/snapshot.ts';
import { playRound } from '../../../tools/filmstrip/round.ts';

const MANIFEST = new URL('../../../public/arenas/dorm/manifest.json', import.meta.url);

export const { play: DORM } = arenaManifest.parse(JSON.parse(readFileSync(MANIFEST, 'utf8')));

/** The same room with no props. Its stage ends at the furniture. */
export const BARE_DORM: ArenaPlay = JSON.parse(
  readFileSync(new URL('./bare-dorm.json', import.meta.url), 'utf8'),
);

/** The seeds go through every pairing in turn. */
export function roundInDorm(
  seed: number,
  play: ArenaPlay = DORM,
): { fighters: [string, string]; snapshots: Snapshot[] } {
  const idAt = (index: number) => (ROSTER[index % ROSTER.length] ?? ROSTER[0]).id;
  const fighters: [string, string] = [
    idAt(seed),
    idAt(seed + 1 + Math.floor(seed / ROSTER.length)),
  ];
  const setup = { fighters, play, roundsToWin: 1 + (seed % 2), roundSeconds: 60 };
  return { fighters, snapshots: playRound(setup, 'veteran', seed) };
}
