import { describe, expect, test } from 'vitest';
import { loadCharacter } from '#game/content/character.ts';
import boxer from '#game/content/fighters/boxer.json' with { type: 'json' };
import grappler from '#game/content/fighters/grappler.json' with { type: 'json' };
import kicker from '#game/content/fighters/kicker.json' with { type: 'json' };
import { characterById, ROSTER } from '#game/content/roster.ts';
import { combosOf, isReadyForStep } from '#game/cpu/combos.ts';
import { Cpu } from '#game/cpu/cpu.ts';
import { CPU_LEVELS, type CpuLevel, SKILLS } from '#game/cpu/levels.ts';
import { enter, press } from '#game/cpu/plans.ts';
import { Random } from '#game/cpu/random.ts';
import { restingControls } from '#game/sim/controls.ts';
import { BACK, DOWN, mirrored, ONE, RIGHT } from '#game/sim/input.ts';
import { facesRight } from '#game/sim/line.ts';
import type { FightState } from '#game/sim/state.ts';
import { isFrozen } from '#game/sim/tempo.ts';
import { Bout, type BoutOptions, kitsWith, recordedMatch } from './support/bout.ts';
import { repeating } from './support/players.ts';
import { STAGES } from './support/stages.ts';

type Player = CpuLevel | ((seed: number) => (state: FightState) => number);

/** Walks in, never blocks, and presses any button about once a second. */
const newcomer: Player = (seed) => {
  const random = new Random(seed);
  return ({ tick }) => RIGHT | (tick % 50 === 0 ? ONE << random.below(4) : 0);
};

function match(
  players: [Player, Player],
  seed: number,
  options: BoutOptions = {},
  watch = (_: FightState) => {},
) {
  const recording = recordedMatch({ play: STAGES.room, roundsToWin: 1, ...options });
  const [first, second] = players.map((player, side) => {
    if (typeof player !== 'string') return player(seed);
    const cpu = new Cpu(side as 0 | 1, recording.config, player, 2 * seed + side);
    return (state: FightState) => cpu.play(state);
  });
  while (recording.state.phase !== 'matchOver') {
    recording.play([first(recording.state), second(recording.state)]);
    watch(recording.state);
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

describe('a repeated move', () => {
  const spam = (command: string): Player => {
    const { move } = characterById('boxer').moveList.find((it) => it.commands.join() === command);
    return () => repeating(move, 0);
  };

  test.each(['1', 'df+1', 'd+4', 'f+4', '1+2', '1+3', 'ws+4', 'wr+2'])(
    '%s beats the easiest, and not the hardest',
    (command) => {
      expect(winsOutOf20([spam(command), 'rookie'])).toBeGreaterThanOrEqual(12);
      expect(winsOutOf20([spam(command), 'champion'])).toBeLessThanOrEqual(4);
    },
  );

  test('a habit kept up now and then, from behind a guard, does not stall it', () => {
    const staller: Player = () => (state) => {
      const strikes = state.roundTicks < 120 ? state.roundTicks % 36 : state.roundTicks % 240;
      const input = strikes === 1 ? DOWN | ONE : BACK;
      return facesRight(state, 0) ? input : mirrored(input);
    };
    const ends = Array.from({ length: 20 }, (_, seed) => match([staller, 'champion'], seed).state);
    expect(ends.filter(({ winner }) => winner !== 1)).toEqual([]);
    // A CPU that waited for the habit would win too, mostly, but on time and never by a knockout.
    expect(ends.filter(({ fighters }) => fighters[0].health === 0).length).toBeGreaterThan(10);
  });

  test('a low too quick to see lands until it is a habit, and then hardly ever', () => {
    const [early, late]: boolean[][] = [[], []];
    for (let seed = 0; seed < 20; seed++) {
      let tries = 0;
      match([spam('d+4'), 'champion'], seed, {}, ({ events }) => {
        for (const { kind, side, impact } of events) {
          if (kind === 'strike' && side === 0) tries++;
          if (impact?.victim !== 1) continue;
          (tries <= SKILLS.champion.repeatsToNotice ? early : late).push(impact.damage > 0);
        }
      });
    }
    const share = (hits: boolean[]) => hits.filter(Boolean).length / hits.length;
    expect(share(early)).toBeGreaterThan(0.8);
    expect(share(late)).toBeLessThan(0.3);
  });
});

test('a seed gives the same match again, and another seed another', () => {
  const checksum = (seed: number) => match(['veteran', 'veteran'], seed).toReplay().checksum;
  expect(checksum(1)).toBe(checksum(1));
  expect(checksum(1)).not.toBe(checksum(2));
});

test.each([boxer, kicker, grappler])('renaming every move of $name changes no match', (file) => {
  const rename = (name?: string) => name && [...name].reverse().join('');
  const moves = file.moves.map((it) => ({ ...it, name: rename(it.name), after: rename(it.after) }));
  const [plain, renamed] = [file, { ...file, moves }].map((it) => {
    const { kit } = loadCharacter(it);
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
      while (recording.state.fighters.every(({ impact }) => impact === null)) {
        input = cpu.play(recording.state);
        recording.play([recording.state.phase === 'fight' ? ONE << 1 : 0, input]);
      }
      return input & DOWN;
    }).filter(Boolean).length;
  }

  test('a low quicker than its reaction is never blocked, and a slow one mostly is', () => {
    expect(ducks(reaction)).toBe(0);
    expect(ducks(reaction + 6)).toBeGreaterThan(14);
  });

  test('a slow low that a block would hardly punish is parried', () => {
    const kits = kitsWith({ level: 'low', startup: 26, onBlock: -5 });
    const sweeper: Player = () => repeating(kits[0].moves[1], 0);
    const kinds = new Set();
    match([sweeper, 'champion'], 1, { kits }, ({ fighters }) =>
      kinds.add(fighters[0].impact?.kind),
    );
    expect(kinds).toContain('parry');
  });
});

describe('combos', () => {
  describe.each(ROSTER)('of $name', ({ id, kit, moveList }) => {
    const launchers = moveList.filter(({ move }) => move.onHit === 'launch');
    test.each(launchers)('the one it finds after $name works in a match', ({ move }) => {
      const { steps, damage } = combosOf(kit).get(move);
      const { recording } = new Bout({ fighters: [id, 'grappler'], gap: 1000 });
      const self = () => recording.state.fighters[0];
      const perform = (plan: readonly number[]) => {
        for (let next = 0; next < plan.length || !isReadyForStep(self()); ) {
          recording.play([isFrozen(recording.state) ? 0 : (plan[next++] ?? 0), 0]);
        }
      };
      perform([...enter(move.stance), ...press(move)]);
      for (const { plan } of steps) perform(plan);
      expect(recording.state.fighters[1]).toMatchObject({
        comboDamage: move.damage + damage,
        extended: true,
      });
      expect(damage).toBeGreaterThan(2 * move.damage);
    });
  });

  test('come from the data: made slower, its moves juggle less', () => {
    const moves = boxer.moves.map((it) => ({ ...it, startup: it.startup + 12 }));
    const afterParry = (file: object) => combosOf(loadCharacter(file).kit).get('parry').damage;
    expect(afterParry({ ...boxer, moves })).toBeLessThan(0.7 * afterParry(boxer));
  });
});

test('the hardest uses the whole rule book', () => {
  const seen = new Set<string>();
  for (let seed = 0; seed < 20; seed++) {
    match(['champion', 'champion'], seed, { fighters: ['grappler', 'boxer'] }, ({ fighters }) => {
      for (const { pose, impact, rage, health } of fighters) {
        seen.add(pose).add(impact?.kind);
        if (health > 0) seen.add(rage);
      }
    });
  }
  const poses = [
    'spun',
    'wallHit',
    'techRollLeft',
    'backRoll',
    'getUpKickMid',
    'sidewalkLeft',
    'run',
  ];
  const wanted = [...poses, 'punish', 'throw', 'throwBreak', 'armour', 'spent'];
  expect(wanted.filter((it) => !seen.has(it))).toEqual([]);
});

test.each(Object.entries(STAGES))('it reaches an idle opponent on the stage "%s"', (_, play) => {
  const { state } = match([() => () => 0, 'contender'], 1, { play, roundSeconds: 99 });
  expect(state.fighters[0].health).toBe(0);
});
