import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Practice } from '#game/client/practice.ts';
import { ROSTER } from '#game/content/roster.ts';
import { Match } from '#game/match/match.ts';
import { hasWalls } from '#game/modes/practice/places.ts';
import { REFILL_TICKS } from '#game/modes/practice/vitals.ts';
import { distanceBetween } from '#game/sim/geometry.ts';
import { DOWN, LEFT, ONE, RIGHT, UP } from '#game/sim/input.ts';
import { CLOSEST_DISTANCE, facesRight } from '#game/sim/line.ts';
import { touchedPoint } from '#game/sim/stage.ts';
import { STAGES } from '../fight/support/stages.ts';
import { Dojo } from './support/dojo.ts';

test('a match runs it from the first tick, with no timer, and on through a reset', () => {
  const practice = new Practice({ fighters: ['boxer', 'kicker'], play: STAGES.room }, 1);
  let now = 0;
  const match = new Match(practice, [() => ONE, () => 0], () => now);
  match.resume();
  now += 1000;
  match.advance();
  expect(practice.store.get().damage.hits).toBe(1);
  practice.reset();
  now += 1000;
  match.advance();
  expect(match.snapshot()).toMatchObject({ tick: 120, phase: 'fight', secondsLeft: null });
});

test('nobody is knocked out or gets rage, whatever is pressed', async () => {
  const presses = fc.array(fc.tuple(fc.nat(255), fc.nat(12)), { minLength: 500, maxLength: 500 });
  const ids = fc.constantFrom(...ROSTER.map(({ id }) => id));
  await fc.assert(
    fc.property(presses, fc.tuple(ids, ids), fc.nat(), (held, fighters, seed) => {
      const settings = { action: 'cpu', level: 'champion', counterHit: 'random' } as const;
      const dojo = new Dojo(settings, { fighters, play: STAGES.room, seed });
      const seen = new Set<string>();
      for (const [input, ticks] of held) {
        for (let tick = 0; tick <= ticks; tick++) dojo.hold(input);
        seen.add(`${dojo.session.state.phase} ${dojo.player.rage} ${dojo.player.health > 0}`);
      }
      const taken = dojo.blowsOn(0).reduce((sum, { damage }) => sum + damage, 0);
      expect(taken).toBeGreaterThan(dojo.kit.health);
      expect([...seen]).toEqual(['fight waiting true']);
    }),
    { seed: 3, numRuns: 6 },
  );
});

test('a combo is counted and stays on the bar, which then refills', () => {
  const dojo = new Dojo().play('1 n*3 2 n*30');
  const [first, second] = dojo.blowsOn(1).map(({ damage }) => damage);
  const combo = first + second;
  expect(dojo.session.readout.damage).toEqual({ last: second, combo, hits: 2, best: combo });
  expect(dojo.rest().dummy.health).toBe(dojo.kit.health - combo);
  expect(dojo.play(`n*${REFILL_TICKS}`).dummy.health).toBe(dojo.kit.health);
  dojo.session.reset(0);
  dojo.play('1 n*30');
  expect(dojo.session.readout.damage).toEqual({ last: first, combo: first, hits: 1, best: combo });
});

test('rage comes when it is asked for, and again after its move', () => {
  const dojo = new Dojo({ rage: 'player', guard: 'always' }).play('n');
  expect([dojo.player.rage, dojo.dummy.rage]).toEqual(['raging', 'waiting']);
  dojo.begin(dojo.kit.moves.findIndex(({ rage }) => rage)).play('n*5');
  expect(dojo.player.rage).toBe('spent');
  expect(dojo.rest().play('n').player.rage).toBe('raging');
  dojo.session.change({ rage: 'nobody' });
  expect(dojo.play('n').player.rage).toBe('waiting');
});

test('the history counts the frames of each input, newest first', () => {
  const { history } = new Dojo().play('n*200 f*2 n*3 f*4 f+1').session.readout;
  expect(history.map(({ input, ticks }) => [input, ticks])).toEqual([
    [RIGHT | ONE, 1],
    [RIGHT, 4],
    [0, 3],
    [RIGHT, 2],
    [0, 99],
  ]);
});

describe('a reset', () => {
  test('takes its place from the direction held, and keeps it', () => {
    const { session } = new Dojo({}, { play: STAGES.room });
    const after = (held: number) => {
      session.reset(held);
      return session.state.fighters.map(({ x }) => Math.round(x / 250) * 250);
    };
    expect([RIGHT, 0, UP, LEFT, DOWN | UP].map(after)).toEqual([
      [250, 1250],
      [250, 1250],
      [1250, 250],
      [-250, -1250],
      [-500, 500],
    ]);
  });

  describe.each(Object.entries(STAGES))('in the %s', (_, play) => {
    test.each([
      ['middle', false],
      ['middle', true],
      ['rightWall', false],
      ['leftWall', true],
    ] as const)('to %s, swapped %s, leaves room for both', (place, swapped) => {
      const dojo = new Dojo({ place, swapped }, { play }).play('n*5');
      const { state, config } = dojo.session;
      expect(facesRight(state, 0)).toBe(!swapped);
      expect(distanceBetween(dojo.player, dojo.dummy)).toBeGreaterThanOrEqual(CLOSEST_DISTANCE);
      expect(state.fighters.map(({ x, z }) => touchedPoint(config.stage, x, z))).toEqual([
        null,
        null,
      ]);
      if (place === 'middle') return;

      dojo.perform(dojo.opener(({ onHit }) => onHit === 'knockback'));
      expect(dojo.blowsOn(1).map(({ kind }) => kind)).toEqual(['hit', 'wallSplat']);
      expect(dojo.session.readout.moves[0].advantage).toBe('wallSplat');
    });
  });

  test('to a wall, in an arena without one, goes to the middle', () => {
    const outline = STAGES.room.stage.outline.map((corner) => ({ ...corner, wall: false }));
    const play = { ...STAGES.room, stage: { outline, holes: [] } };
    const { session } = new Dojo({ place: 'leftWall' }, { play });
    expect(hasWalls(session.config.stage)).toBe(false);
    expect(session.state).toEqual(new Dojo({}, { play }).session.state);
  });
});
