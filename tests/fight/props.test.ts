/** Picking furniture up, throwing it and breaking it. Every bout here is also replayed. */
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { billOf } from '#game/client/furniture.ts';
import { Cpu } from '#game/cpu/cpu.ts';
import { HURL, LIFT, LIFT_INPUT } from '#game/sim/carrying.ts';
import { gapTo } from '#game/sim/furniture.ts';
import { snapshotOf } from '#game/sim/observe.ts';
import { pack } from '#game/sim/pack.ts';
import { touchedPoint } from '#game/sim/stage.ts';
import { Bout, doing, kitsWith } from './support/bout.ts';
import {
  backToWall,
  box,
  floor,
  openFloor,
  prop,
  SIXTEEN_PROPS,
  STAGES,
} from './support/stages.ts';

const beside = (kilograms = 5, gap = 3000) => ({
  ...openFloor(gap),
  props: [prop('chair', [0, -0.9], kilograms)],
});
const statusOf = (bout, index = 0) => bout.state.props[index].status;
const broken = (state) => state.props[0].status === 'broken';
const holding = (options) => new Bout({ play: beside(), ...options }).play(`d+1+3 n*${LIFT.ticks}`);
const thrownAt = (answer, options) => holding(options).play(`1 n*${HURL.ticks + 40}`, answer);

describe('picking up', () => {
  test.each(['d+1+3', 'd+2+4', 'd+1 d+1+3'])('%s lifts a prop that is in reach', (input) => {
    const bout = new Bout({ play: beside() });
    const reachable = () =>
      snapshotOf(bout.state, bout.recording.config).fighters.map((it) => it.reachable);
    expect(reachable()).toEqual([0, -1]);
    bout.play(`${input} n*${LIFT.ticks}`);
    expect([statusOf(bout), bout.first.holding, ...reachable()]).toEqual(['held', 0, -1, -1]);
  });

  test.each([
    ['out of reach', { ...openFloor(3000), props: [prop('chair', [0, -1.3])] }],
    ['too heavy', beside(21)],
  ])('one that is %s stays, and the press is an ordinary move', (_, play) => {
    const bout = new Bout({ play }).play('d+1+3 n*40');
    expect([statusOf(bout), bout.movesBy(0).length]).toEqual(['standing', 1]);
  });

  test('two who reach for one prop at once do not both get it', () => {
    const play = { ...openFloor(1200), props: [prop('chair', [0.6, -0.6])] };
    const { state } = new Bout({ play }).play('d+1+3', 'd+1+3');
    expect(state.fighters.filter((it) => it.holding === 0)).toHaveLength(1);
  });

  test('it is carried along, and thrown from where its holder has got to', () => {
    const bout = holding()
      .play('b*60 2 n')
      .until(({ props }) => props[0].status === 'flying');
    expect(bout.first.x).toBeLessThan(-300);
    expect(Math.abs(bout.state.props[0].x - bout.first.x)).toBeLessThan(300);
    expect(bout.movesBy(0)).toEqual([]);
  });

  test.each(['n', 'b'])(
    'a blow makes its holder (holding %s) drop it, and it hurts nobody',
    (held) => {
      const bout = holding({ play: beside(5, 800), kits: kitsWith({ reach: 2000 }) }).play(
        `${held}*20`,
        '2 n',
      );
      expect([statusOf(bout), bout.first.holding]).toEqual(['falling', -1]);
      expect(bout.until(broken).kindsOn(1)).toEqual([]);
    },
  );
});

describe('a thrown prop', () => {
  test.each([
    ['hits somebody who stands', 'n', ['hit']],
    ['is blocked', 'b', ['block']],
    ['is ducked', 'd', []],
    ['is sidestepped', `n*${HURL.releaseFrame} u n`, []],
  ])('%s, and breaks', (_, answer, kinds) => {
    const bout = thrownAt(answer);
    expect([bout.kindsOn(1), statusOf(bout)]).toEqual([kinds, 'broken']);
    expect(bout.second.health < bout.recording.config.kits[1].health).toBe(kinds[0] === 'hit');
  });

  test('flies more slowly and hits harder, the heavier it is', () => {
    const [light, heavy] = [2, 18].map((kilograms) => thrownAt('n', { play: beside(kilograms) }));
    expect(heavy.state.props[0].flown).toBeGreaterThan(1.3 * light.state.props[0].flown);
    expect(heavy.impactsOn(1)[0].damage).toBeGreaterThan(1.8 * light.impactsOn(1)[0].damage);
    const felled = (bout) => bout.events.some(({ kind }) => kind === 'knockdown');
    expect([felled(light), felled(heavy)]).toEqual([false, true]);
  });

  test('clears a table on its way, and after a miss breaks on the wall', () => {
    const play = { ...STAGES['table between'], props: [prop('chair', [-1.4, -0.9])] };
    expect(thrownAt('n', { play }).kindsOn(1)).toEqual(['hit']);
    const [missed] = thrownAt('d', { play }).state.props;
    expect(missed.x).toBeGreaterThan(1800);
    expect(missed.x).toBeLessThan(2200);
  });
});

describe('furniture in the way', () => {
  const behind = { ...openFloor(800), props: [prop('chair', [1.6, 0.05])] };
  const blowAway = kitsWith({ onHit: 'knockback' });

  test('a fighter walks round it', () => {
    const bout = new Bout({ play: behind });
    const [body] = bout.recording.config.stage.props;
    for (let tick = 0; tick < 200; tick++)
      expect(gapTo(body, bout.play('n', 'b').second)).toBeGreaterThan(240);
    expect([statusOf(bout), bout.second.x > 1800]).toEqual(['standing', true]);
  });

  test('a body that is knocked into it breaks it, and is hurt', () => {
    const bout = new Bout({ play: behind, kits: blowAway }).play('2 n*60');
    expect([statusOf(bout), bout.second.health]).toEqual(['broken', 87]);
  });

  test('a desk breaks under a wall splat, and its heap is no wall', () => {
    const play = { ...backToWall(200), props: [prop('desk', [1.6, 0], 40, 0.35)] };
    const bout = new Bout({ play, kits: blowAway }).play('2 n').until(doing('splatted'));
    expect(statusOf(bout)).toBe('broken');
    bout
      .until(doing('lying'))
      .until(doing('getUp'), 'f', 'f')
      .until(doing('stand'), 'f')
      .play('2 n*60');
    expect(bout.kindsOn(1)).toEqual(['hit', 'wallSplat', 'hit']);
  });
});

test('wreckage stays for the next round, with what was held as it ended, and is billed', () => {
  const play = { ...beside(), props: [...beside().props, prop('lamp', [9, 9], 2)] };
  const bout = holding({ play, roundSeconds: 2 }).until(({ round }) => round === 2);
  expect([statusOf(bout), statusOf(bout, 1)]).toEqual(['broken', 'standing']);
  const inventory = play.props.map(({ id }) => ({ id, name: id, price: 80 }));
  expect(billOf(snapshotOf(bout.state, bout.recording.config), inventory)).toMatchObject({
    total: 80,
    props: 2,
  });
});

test('whatever is pressed among 16 props, the state is small, whole and consistent', () => {
  const input = fc.oneof(fc.nat(15), fc.nat(255), fc.constant(LIFT_INPUT));
  const steps = fc.array(fc.tuple(input, input, fc.integer({ min: 1, max: 14 })), {
    minLength: 200,
    maxLength: 250,
  });
  const seen = new Set();
  const holds = (script) => {
    const { recording } = new Bout({ play: { ...STAGES.ragged, props: SIXTEEN_PROPS } });
    for (const [first, second, ticks] of script) {
      for (let count = 0; count < ticks; count++) recording.play([first, second]);
      const { props, fighters } = recording.state;
      expect(pack(recording.state).length).toBeLessThan(682);
      expect(fighters.map(({ x, z }) => touchedPoint(recording.config.stage, x, z))).toEqual([
        null,
        null,
      ]);
      for (const [index, { status, ...numbers }] of props.entries()) {
        seen.add(status);
        expect(Object.values(numbers).every(Number.isInteger)).toBe(true);
        if (status === 'held') expect(fighters[numbers.by].holding).toBe(index);
      }
    }
  };
  fc.assert(fc.property(steps, holds), { seed: 60, numRuns: 8, endOnFailure: true });
  expect([...seen]).toEqual(expect.arrayContaining(['held', 'flying', 'broken']));
});

describe('the CPU', () => {
  const SEEDS = Array.from({ length: 20 }, (_, seed) => seed);
  const wide = (props) => ({
    ...floor(box(-6, -6, 12, 6), [
      [0, 0],
      [5, 0],
    ]),
    props,
  });

  test('fetches a prop, and throws it', () => {
    const throws = SEEDS.filter((seed) => {
      const { recording } = new Bout({ play: wide([prop('chair', [5.3, 1.5])]) });
      const cpu = new Cpu(1, recording.config, 'veteran', seed);
      while (recording.state.tick < 500) recording.play([0, cpu.play(recording.state)]);
      return recording.state.props[0].flown > 0;
    });
    expect(throws.length).toBeGreaterThanOrEqual(8);
  });

  test('is hit by few throws as a champion, and by many as a rookie', () => {
    const hitsOn = (level) =>
      SEEDS.filter((seed) => {
        const bout = holding({ play: wide([prop('chair', [0, -0.9])]) });
        const { recording } = bout;
        const cpu = new Cpu(1, recording.config, level, seed);
        for (let tick = 0; !broken(recording.state); tick++) {
          recording.play([tick === 20 ? 16 : 0, cpu.play(recording.state)]);
        }
        return bout.second.impact?.damage > 0;
      }).length;
    expect(hitsOn('champion')).toBeLessThanOrEqual(3);
    expect(hitsOn('rookie')).toBeGreaterThanOrEqual(7);
  });
});
