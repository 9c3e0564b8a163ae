/** Matches that are recorded when the test runs, so that they always follow today's rules. */
import type { MatchSetup, Replay } from '#contracts/replay.ts';
import { ROSTER } from '#game/content/roster.ts';
import { Cpu } from '#game/cpu/cpu.ts';
import { Random } from '#game/cpu/random.ts';
import { Recording } from '#game/replay/recording.ts';
import { LEFT } from '#game/sim/input.ts';
import type { FightConfig, FightState } from '#game/sim/state.ts';
import { STAGES } from '#tests/fight/support/stages.ts';

const LONGEST_MATCH = 3 * 60 * 60;

type Player = (side: 0 | 1, config: FightConfig, seed: number) => (state: FightState) => number;

const cpu: Player = (side, config, seed) => {
  const player = new Cpu(side, config, side === 0 ? 'champion' : 'veteran', seed);
  return (state) => player.play(state);
};

const masher: Player = (_side, _config, seed) => {
  const random = new Random(seed);
  let held = 0;
  return () => {
    // Half of the time only directions, so that the fighters also get about.
    if (random.chance(20)) held = random.below(random.chance(50) ? 16 : 256);
    return held;
  };
};

function record(setup: MatchSetup, player: Player, seed: number): Replay {
  const match = new Recording(setup);
  const [first, second] = [
    player(0, match.config, 2 * seed),
    player(1, match.config, 2 * seed + 1),
  ];
  while (match.state.phase !== 'matchOver' && match.state.tick < LONGEST_MATCH) {
    match.play([first(match.state), second(match.state)]);
  }
  return match.toReplay();
}

/** Every pairing of fighters, played both ways, on each stage in turn. */
export function recordMatches(): Record<string, Replay> {
  const stages = Object.entries(STAGES);
  const pairings = ROSTER.flatMap(({ id }) =>
    ROSTER.map((other): [string, string] => [id, other.id]),
  );
  const matches = pairings.flatMap((fighters, seed) => {
    const [stage, play] = stages[seed % stages.length];
    const setup = { fighters, play, roundsToWin: 2, roundSeconds: 60 };
    return Object.entries({ cpu, masher }).map(([name, player]) => [
      `${fighters.join(' against ')}, ${stage}, ${name}`,
      record(setup, player, seed),
    ]);
  });
  return Object.fromEntries(matches);
}

/** The same log, but for one key of the first player's, half way through. */
export function tamperedWith(replay: Replay): Replay {
  const copy = structuredClone(replay);
  const [runs] = copy.inputs;
  runs[runs.length >> 1][0] ^= LEFT;
  return copy;
}
