/** Whole fights between two CPUs, each of which sees only its own peer's guesses. */
import { readFileSync } from 'node:fs';
import { arenaManifest } from '#contracts/arena.ts';
import { configOf } from '#game/content/config.ts';
import { ROSTER } from '#game/content/roster.ts';
import { Cpu } from '#game/cpu/cpu.ts';
import { CPU_LEVELS } from '#game/cpu/levels.ts';
import { pureFight } from '#game/match/online.ts';
import { Recording } from '#game/replay/recording.ts';
import { Session } from './session.ts';

const PLAYS = ['dorm', 'dojo', 'arcade'].map(
  (id) =>
    arenaManifest.parse(JSON.parse(readFileSync(`public/arenas/${id}/manifest.json`, 'utf8'))).play,
);

export function newFight(seed: number, conditions = {}, roundsToWin = 2) {
  const pick = (list, by) => list[Math.floor(seed / by) % list.length];
  const fighters = [pick(ROSTER, 3).id, pick(ROSTER, 9).id];
  const setup = { fighters, play: pick(PLAYS, 1), roundsToWin, roundSeconds: 60 };
  const config = configOf(setup);
  const given = [[], []];
  const players = [0, 1].map((side) => {
    const cpu = new Cpu(side, config, pick(CPU_LEVELS, 1 + side), 2 * seed + side);
    return (state) => {
      given[side].push(cpu.play(state));
      return given[side].at(-1);
    };
  });
  const games = [pureFight(config), pureFight(config)];
  const session = new Session(games, players, conditions, seed);

  /** From what the players gave, not from anything that crossed the line. */
  function offline() {
    const recording = new Recording(setup, config);
    const { delays } = session.conditions;
    const inputAt = (side, tick) => given[side][tick - delays[side]] ?? 0;
    for (let tick = 0; recording.state.phase !== 'matchOver'; tick++) {
      recording.play([inputAt(0, tick), inputAt(1, tick)]);
    }
    return { state: recording.state, checksum: recording.toReplay().checksum };
  }
  const finish = () => session.run(20 * 60_000, () => session.isOver);
  return { setup, config, games, session, finish, offline };
}
