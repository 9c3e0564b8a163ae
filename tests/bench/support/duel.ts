/** Seeded matches between two players. As a worker, it plays the pairings that it is sent. */
import { isMainThread, parentPort } from 'node:worker_threads';
import type { ArenaPlay } from '#contracts/arena.ts';
import { configOf } from '#game/content/config.ts';
import { Cpu } from '#game/cpu/cpu.ts';
import type { CpuLevel } from '#game/cpu/levels.ts';
import { startMatch } from '#game/sim/rounds.ts';
import { tick } from '#game/sim/tick.ts';
import { repeating } from '../../fight/support/players.ts';

export interface Player {
  fighter: string;
  /** A CPU level, or the index of the one move that it repeats. */
  plays: CpuLevel | number;
}

/** The share of matches that each player wins. They change sides with each seed. */
export function winShares(play: ArenaPlay, players: Player[], matches: number): number[] {
  const seatings = [players, players.toReversed()].map((seated) => {
    const fighters = seated.map(({ fighter }) => fighter);
    return { seated, config: configOf({ fighters, play, roundsToWin: 2, roundSeconds: 60 }) };
  });
  const wins = [0, 0];
  for (let seed = 0; seed < matches; seed++) {
    const { seated, config } = seatings[seed % 2];
    const [first, second] = seated.map(({ plays }, side) => {
      if (typeof plays === 'number') return repeating(config.kits[side].moves[plays], side);
      const cpu = new Cpu(side, config, plays, 2 * seed + side);
      return (state) => cpu.play(state);
    });
    let state = startMatch(config);
    while (state.phase !== 'matchOver') state = tick(state, [first(state), second(state)], config);
    if (state.winner !== 'draw') wins[(state.winner + seed) % 2]++;
  }
  return wins.map((count) => count / matches);
}

if (!isMainThread) {
  parentPort.on('message', ({ play, players, matches }) =>
    parentPort.postMessage(winShares(play, players, matches)),
  );
}
