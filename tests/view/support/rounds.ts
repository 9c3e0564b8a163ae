/** Whole rounds between CPUs in the built-in room, for tests of what follows a real fight. */
import { readFileSync } from 'node:fs';
import { arenaManifest } from '#contracts/arena.ts';
import { ROSTER } from '#game/content/roster.ts';
import type { Snapshot } from '#game/sim/snapshot.ts';
import { playRound } from '../../../tools/filmstrip/round.ts';

const MANIFEST = new URL('../../../public/arenas/dorm/manifest.json', import.meta.url);

export const { play: DORM } = arenaManifest.parse(JSON.parse(readFileSync(MANIFEST, 'utf8')));

/** The seeds go through every pairing in turn. */
export function roundInDorm(seed: number): { fighters: [string, string]; snapshots: Snapshot[] } {
  const idAt = (index: number) => (ROSTER[index % ROSTER.length] ?? ROSTER[0]).id;
  const fighters: [string, string] = [
    idAt(seed),
    idAt(seed + 1 + Math.floor(seed / ROSTER.length)),
  ];
  const setup = { fighters, play: DORM, roundsToWin: 1 + (seed % 2), roundSeconds: 60 };
  return { fighters, snapshots: playRound(setup, 'veteran', seed) };
}
