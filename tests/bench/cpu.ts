/** How well the CPU plays, and how even the fighters are, over seeded matches in an arena. */
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { type ArenaPlay, arenaManifest } from '#contracts/arena.ts';
import { characterById, ROSTER } from '#game/content/roster.ts';
import { CPU_LEVELS } from '#game/cpu/levels.ts';
import { isRepeatable } from '../fight/support/players.ts';
import type { Player } from './support/duel.ts';

const MATCHES = 500;

/** Each player's share of wins in each pairing, on every core. */
async function playAll(play: ArenaPlay, pairings: Player[][]): Promise<number[][]> {
  const shares: number[][] = [];
  let next = 0;
  const work = async () => {
    const worker = new Worker(new URL('support/duel.ts', import.meta.url));
    while (next < pairings.length) {
      const index = next++;
      worker.postMessage({ play, players: pairings[index], matches: MATCHES });
      [shares[index]] = await once(worker, 'message');
    }
    await worker.terminate();
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return shares;
}

function describe({ fighter, plays }: Player): string {
  if (typeof plays === 'string') return `${plays} ${fighter}`;
  return `${fighter} repeating ${characterById(fighter).moveList[plays].commands}`;
}

export async function run(manifest = 'public/arenas/dorm/manifest.json') {
  const { play } = arenaManifest.parse(JSON.parse(readFileSync(manifest, 'utf8')));
  const [easiest, hardest] = [CPU_LEVELS[0], CPU_LEVELS.at(-1)];
  const pairs = ROSTER.flatMap((one) => ROSTER.map((other) => [one, other]));
  const as = ({ id }, plays) => ({ fighter: id, plays });

  async function worst(pairings: Player[][], shareOf = ([first]: number[]) => first) {
    const results = await playAll(play, pairings);
    const share = Math.min(...results.map(shareOf));
    const index = results.findIndex((it) => shareOf(it) === share);
    const label = pairings[index].map(describe).join(' against ');
    console.error(`Worst of ${pairings.length}: ${label}, ${results[index].join(' to ')}`);
    return share;
  }

  return {
    hardBeatsEasyShare: await worst(
      pairs.map(([one, other]) => [as(one, hardest), as(other, easiest)]),
    ),
    hardBeatsSpamShare: await worst(
      pairs.flatMap(([one, other]) =>
        other.kit.moves.flatMap((move, index) =>
          isRepeatable(move) ? [[as(one, hardest), as(other, index)]] : [],
        ),
      ),
    ),
    worstMatchupShare: await worst(
      pairs
        .filter(([one, other]) => one.id < other.id)
        .flatMap(([one, other]) => CPU_LEVELS.map((level) => [as(one, level), as(other, level)])),
      (shares) => Math.min(...shares),
    ),
  };
}
