import { readFileSync } from 'node:fs';
import { configOf } from '#game/content/config.ts';
import { Cpu } from '#game/cpu/cpu.ts';
import { develop } from '#game/replay/film.ts';
import { Recording } from '#game/replay/recording.ts';
import { snapshotOf } from '#game/sim/observe.ts';

export const BILLING = {
  playedAt: 1_800_000_000_000,
  players: ['P1', 'CPU'],
  skins: [null, null],
  arena: { id: 'dorm', name: 'The Dorm', revision: null },
};

/** Two CPUs in the built-in dorm, for at most `ticks`. `kitsFrom` may change their frame data. */
export async function filmedMatch({
  ticks = 100_000,
  roundsToWin = 1,
  level = 'veteran',
  billing = {},
  kitsFrom = (kits) => kits,
} = {}) {
  const { play } = JSON.parse(readFileSync('public/arenas/dorm/manifest.json', 'utf8'));
  const setup = { fighters: ['boxer', 'kicker'], play, roundsToWin, roundSeconds: 60 };
  const config = { ...configOf(setup), kits: kitsFrom(configOf(setup).kits) };
  const recording = new Recording(setup, config);
  const cpus = [0, 1].map((side) => new Cpu(side, config, level, 7 + side));
  const snapshots = [snapshotOf(recording.state, config)];
  while (recording.state.tick < ticks && recording.state.phase !== 'matchOver') {
    recording.play(cpus.map((cpu) => cpu.play(recording.state)));
    snapshots.push(snapshotOf(recording.state, config));
  }
  const film = await develop(recording.toReplay(), { ...BILLING, ...billing }, { config });
  return { film, snapshots };
}
