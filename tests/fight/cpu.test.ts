import { describe, expect, test } from 'vitest';
import { loadCharacter } from '#game/content/character.ts';
import boxer from '#game/content/fighters/boxer.json' with { type: 'json' };
import { Cpu } from '#game/cpu/cpu.ts';
import { CPU_LEVELS, type CpuLevel, SKILLS } from '#game/cpu/levels.ts';
import { Random } from '#game/cpu/random.ts';
import { restingControls } from '#game/sim/controls.ts';
import { distanceBetween } from '#game/sim/geometry.ts';
import { DOWN, ONE, RIGHT } from '#game/sim/input.ts';
import type { FightState } from '#game/sim/state.ts';
import { Bout, type BoutOptions, kitsWith, recordedMatch } from './support/bout.ts';
import { STAGES } from './support/stages.ts';

type Player = CpuLevel | ((seed: number) => (state: FightState) => number);

/** Walks in, never blocks, and presses any button about once a second. */
const newcomer: Player = (seed) => {
  const random = new Random(seed);
  return ({ tick }) => RIGHT | (tick % 50 === 0 ? ONE << random.below(4) : 0);
};

function match(players: [Player, Player], seed: number, options: BoutOptions = {}) {
  const recording = recordedMatch({ play: STAGES.room, roundsToWin: 1, ...options });
  const [first, second] = players.map((player, side) => {
    if (typeof player !== 'string') return player(seed);
    const cpu = new Cpu(side as 0 | 1, recording.config, player, 2 * seed + side);
    return (state: FightState) => cpu.play(state);
  });
  while (recording.state.phase !== 'matchOver') {
    recording.play([first(recording.state), second(recording.state)]);
  }
  return recording;
}

const winsOutOf20 = (players: [Player, Player]) =>
  Array.from({ length: 20 }, (_, seed) => match(players, seed).state.winner).filter(
    (it) => it === 0,
  ).length;

describe('levels', () => {
  test('a newcomer beats the easiest, and not the hardest', () => {
    expect(winsOutOf20([newcomer, 'rookie'])).toBeGreaterThanOrEqual(15);
    expect(winsOutOf20([newcomer, 'champion'])).toBeLessThanOrEqual(1);
  });

  test.each(CPU_LEVELS.slice(1).map((level, index) => [level, CPU_LEVELS[index]] as const))(
    '%s usually beats %s',
    (stronger, weaker) => {
      expect(winsOutOf20([stronger, weaker])).toBeGreaterThan(11);
    },
  );
});

test('the hardest learns to duck a jab that is mashed in its face', () => {
  const masher: Player = () => (state) =>
    distanceBetween(...state.fighters) > 1150 ? RIGHT : state.tick % 4 < 2 ? ONE : 0;
  expect(winsOutOf20([masher, 'rookie'])).toBeGreaterThanOrEqual(15);
  expect(winsOutOf20([masher, 'champion'])).toBeLessThanOrEqual(4);
});

test('a seed gives the same match again, and another seed another', () => {
  const checksum = (seed: number) => match(['veteran', 'veteran'], seed).toReplay().checksum;
  expect(checksum(1)).toBe(checksum(1));
  expect(checksum(1)).not.toBe(checksum(2));
});

test('renaming every move changes no match', () => {
  const rename = (name?: string) => name && [...name].reverse().join('');
  const moves = boxer.moves.map((it) => ({
    ...it,
    name: rename(it.name),
    after: rename(it.after),
  }));
  const [plain, renamed] = [boxer, { ...boxer, moves }].map((file) => {
    const { kit } = loadCharacter(file);
    return match(['champion', 'champion'], 3, { kits: [kit, kit] }).toReplay();
  });
  expect(renamed).toEqual(plain);
});

test("it never reads the opponent's inputs", () => {
  const recording = recordedMatch({ play: STAGES.room });
  const rival = new Cpu(0, recording.config, 'champion', 1);
  const [sighted, blinded] = [0, 0].map(() => new Cpu(1, recording.config, 'champion', 2));
  while (recording.state.round === 1) {
    const { state } = recording;
    const hidden = { ...state.fighters[0], controls: restingControls(), followUp: -1 };
    const input = sighted.play(state);
    expect(blinded.play({ ...state, events: [], fighters: [hidden, state.fighters[1]] })).toBe(
      input,
    );
    recording.play([rival.play(state), input]);
  }
});

describe('reaction', () => {
  const { reaction } = SKILLS.champion;

  /** How often, in 20 tries, it is ducking when a low that opens the round would land. */
  function ducks(startup: number): number {
    return Array.from({ length: 20 }, (_, seed) => {
      const recording = recordedMatch({ kits: kitsWith({ level: 'low', startup, reach: 2000 }) });
      const cpu = new Cpu(1, recording.config, 'champion', seed);
      let input = 0;
      while (recording.state.fighters[1].impact === null) {
        input = cpu.play(recording.state);
        recording.play([recording.state.phase === 'fight' ? ONE << 1 : 0, input]);
      }
      return input & DOWN;
    }).filter(Boolean).length;
  }

  test('a low quicker than its reaction is never blocked, and a slow one mostly is', () => {
    expect(ducks(reaction)).toBe(0);
    expect(ducks(reaction + 6)).toBeGreaterThan(16);
  });
});

test('it finds juggles in the frame data', () => {
  const combos = Array.from({ length: 10 }, (_, seed) => {
    const bout = new Bout({ fighters: ['kicker', 'boxer'], play: STAGES.room });
    const cpu = new Cpu(1, bout.recording.config, 'champion', seed);
    let most = 0;
    while (bout.state.phase === 'fight') {
      const sweep = bout.state.tick % 90 === 0 ? DOWN | 1 | (ONE << 2) : 0;
      bout.recording.play([sweep, cpu.play(bout.state)]);
      most = Math.max(most, bout.first.juggleHits);
    }
    return most;
  });
  expect(Math.max(...combos)).toBeGreaterThanOrEqual(3);
});

test.each(Object.entries(STAGES))('it reaches an idle opponent on the stage "%s"', (_, play) => {
  const { state } = match([() => () => 0, 'contender'], 1, { play, roundSeconds: 99 });
  expect(state.fighters[0].health).toBe(0);
});
