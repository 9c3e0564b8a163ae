/** How well the CPU plays, and how even the fighters are, over seeded matches in an arena. */
import { readFileSync } from 'node:fs';
import { arenaManifest } from '#contracts/arena.ts';
import { configOf } from '#game/content/config.ts';
import { ROSTER } from '#game/content/roster.ts';
import { Cpu } from '#game/cpu/cpu.ts';
import { CPU_LEVELS, type CpuLevel } from '#game/cpu/levels.ts';
import { distanceBetween } from '#game/sim/geometry.ts';
import { FORWARD, mirrored } from '#game/sim/input.ts';
import { facesRight } from '#game/sim/line.ts';
import { type Move, NO_MOVE } from '#game/sim/moves.ts';
import { startMatch } from '#game/sim/rounds.ts';
import { tick } from '#game/sim/tick.ts';

const MATCHES = 500;

interface Player {
  fighter: string;
  plays: CpuLevel | Move;
}

/** Walks into range, and there asks for one move as fast as it can. */
function repeating(move: Move, side: 0 | 1) {
  return (state) => {
    const isInRange = distanceBetween(...state.fighters) <= move.reach + move.advance;
    const input = isInRange ? move.direction | (state.tick % 4 < 2 ? move.buttons : 0) : FORWARD;
    return facesRight(state, side) ? input : mirrored(input);
  };
}

/** The share of matches that the first player wins. They change sides with each seed. */
function winShare(play, players: [Player, Player]): number {
  const seatings = [players, players.toReversed()].map((seated) => {
    const fighters = seated.map(({ fighter }) => fighter);
    return { seated, config: configOf({ fighters, play, roundsToWin: 2, roundSeconds: 60 }) };
  });
  let wins = 0;
  for (let seed = 0; seed < MATCHES; seed++) {
    const { seated, config } = seatings[seed % 2];
    const [first, second] = seated.map(({ plays }, side) => {
      if (typeof plays !== 'string') return repeating(plays, side);
      const cpu = new Cpu(side, config, plays, 2 * seed + side);
      return (state) => cpu.play(state);
    });
    let state = startMatch(config);
    while (state.phase !== 'matchOver') state = tick(state, [first(state), second(state)], config);
    if (state.winner === seed % 2) wins++;
  }
  return wins / MATCHES;
}

export async function run(manifest = 'public/arenas/dorm/manifest.json') {
  const { play } = arenaManifest.parse(JSON.parse(readFileSync(manifest, 'utf8')));
  const [easiest, hardest] = [CPU_LEVELS[0], CPU_LEVELS.at(-1)];
  const pairs = ROSTER.flatMap((one) => ROSTER.map((other) => [one, other]));

  function worst(pairings: [label: string, Player, Player][]): number {
    const results = pairings.map(([label, ...players]) => ({
      label,
      share: winShare(play, players),
    }));
    const [{ label, share }] = results.sort((a, b) => a.share - b.share);
    console.error(`Worst of ${results.length}: ${label}`);
    return share;
  }
  const as = ({ id }, plays) => ({ fighter: id, plays });

  return {
    hardBeatsEasyShare: worst(
      pairs.map(([one, other]) => [
        `${one.id} against ${other.id}`,
        as(one, hardest),
        as(other, easiest),
      ]),
    ),
    hardBeatsSpamShare: worst(
      pairs.flatMap(([one, other]) =>
        other.kit.moves.flatMap((move) =>
          move.after === NO_MOVE && move.stance === 'any'
            ? [[`${one.id} against ${other.id}'s ${move.pose}`, as(one, hardest), as(other, move)]]
            : [],
        ),
      ),
    ),
    worstMatchupShare: worst(
      pairs
        .filter(([one, other]) => one !== other)
        .flatMap(([one, other]) =>
          CPU_LEVELS.map((level) => [
            `${one.id} against ${other.id}, both ${level}`,
            as(one, level),
            as(other, level),
          ]),
        ),
    ),
  };
}
