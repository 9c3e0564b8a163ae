import { describe, expect, test } from 'vitest';
import { WARY_TICKS } from '#game/modes/practice/dummy.ts';
import { isFree } from '#game/sim/action.ts';
import { Dojo } from './support/dojo.ts';

const poke = (level: string) => (move) => move.level === level && typeof move.onHit === 'number';
const launcher = (move) => move.onHit === 'launch';
const kinds = (dojo: Dojo) => dojo.blowsOn(1).map(({ kind }) => kind);

/** The same move from a fresh start, again and again. */
function repeat(dojo: Dojo, index: number, times: number): Dojo {
  for (let time = 0; time < times; time++) dojo.perform(index).session.reset(0);
  return dojo;
}

test.each([
  ['stand', 'never', ['hit', 'hit', 'hit']],
  ['stand', 'always', ['block', 'block', 'block']],
  ['crouch', 'never', ['hit', 'hit']],
  ['crouch', 'always', ['block', 'block']],
] as const)('set to %s and guard %s, it meets a high, a mid and a low', (action, guard, met) => {
  const dojo = new Dojo({ action, guard });
  for (const level of ['high', 'mid', 'low']) repeat(dojo, dojo.opener(poke(level)), 1);
  expect(kinds(dojo)).toEqual(met);
});

test('a guarding dummy does not walk away from a move that falls short', () => {
  const dojo = new Dojo({ guard: 'always' }).play('b*90');
  const { x, z } = dojo.dummy;
  dojo.perform(dojo.opener(poke('high')));
  expect(dojo.dummy).toMatchObject({ x, z, action: 'stand' });
});

test('after the first hit it blocks, until it has been left alone', () => {
  const dojo = new Dojo({ guard: 'afterHit' });
  const [jab, low] = [dojo.opener(poke('high')), dojo.opener(poke('low'))];
  dojo.perform(jab).rest().play('f*15').perform(low).rest().play('f*20').perform(jab).rest();
  dojo.play(`f*${WARY_TICKS + 5}`).perform(jab);
  expect(kinds(dojo)).toEqual(['hit', 'block', 'block', 'hit']);
});

test.each([
  [{ guard: 'random' }, 'high', 'block'],
  [{ counterHit: 'random' }, 'high', 'counterHit'],
] as const)('%o happens about half the time', (settings, level, kind) => {
  const dojo = new Dojo(settings);
  const met = kinds(repeat(dojo, dojo.opener(poke(level)), 100));
  expect(new Set(met)).toEqual(new Set([kind, 'hit']));
  expect(Math.abs(met.filter((it) => it === kind).length - 50)).toBeLessThan(16);
});

describe('a forced counter hit', () => {
  test('is the first hit of a combo only, and shows no move by the dummy', () => {
    const dojo = new Dojo({ counterHit: 'always' }).play('1 n*3 2 n*60');
    expect(kinds(dojo)).toEqual(['counterHit', 'hit']);
    expect(dojo.strikesBy(1)).toEqual([]);
  });

  test('leaves a crouching dummy crouching', () => {
    const dojo = new Dojo({ counterHit: 'always', action: 'crouch' });
    dojo.begin(dojo.opener((it) => it.level === 'mid' && typeof it.onCounter === 'number'));
    dojo.until(() => dojo.player.landed);
    expect([kinds(dojo), dojo.dummy.action]).toEqual([['counterHit'], 'crouchHitstun']);
  });
});

test.each([
  ['never', 'throw'],
  ['always', 'throwBreak'],
] as const)('breaking %s, every standing throw ends in a %s', (throwBreak, ending) => {
  const { moves } = new Dojo().kit;
  const throws = moves.flatMap((it, index) => (it.throw && it.stance === 'any' ? index : []));
  const endings = throws.map((index) => {
    const dojo = new Dojo({ throwBreak, guard: 'always' }, { fighters: ['boxer', 'kicker'] });
    return dojo.perform(index).session.readout.moves[0].contact;
  });
  expect(throws.length).toBeGreaterThan(1);
  expect(endings).toEqual(throws.map(() => ending));
});

describe('after a launch', () => {
  function posesAfterLanding(dojo: Dojo): string {
    const poses = new Set<string>();
    dojo.begin(dojo.opener(launcher)).until(() => dojo.dummy.action === 'airborne');
    dojo.until(() => dojo.dummy.action !== 'airborne');
    for (let tick = 0; tick < 100 && !isFree(dojo.dummy); tick++) {
      poses.add(dojo.dummy.pose);
      dojo.hold(0);
    }
    return [...poses].join();
  }

  test.each([
    ['stand', /^lying,getUp$/],
    ['backRoll', /^lying,backRoll$/],
    ['techRoll', /^techRoll\w+$/],
    ['lowKick', /^lying,.*getUpKickLow$/],
    ['midKick', /^lying,.*getUpKickMid$/],
    ['stayDown', /^lying$/],
  ] as const)('it does as told: %s', (wakeUp, poses) => {
    expect(posesAfterLanding(new Dojo({ wakeUp }))).toMatch(poses);
  });

  test('it does each of them at random', () => {
    const dojo = new Dojo({ wakeUp: 'random' });
    const seen = Array.from({ length: 60 }, () => {
      dojo.session.reset(0);
      return posesAfterLanding(dojo);
    });
    expect(new Set(seen).size).toBe(6);
  });
});

test('the CPU fights, also after a reset, and stops when told to', () => {
  const dojo = new Dojo({ action: 'cpu', level: 'champion' }).play('n*300');
  dojo.session.reset(0);
  dojo.events.length = 0;
  expect(dojo.play('n*300').blowsOn(0).length).toBeGreaterThan(0);
  dojo.session.change({ action: 'stand' });
  dojo.play('n*200').events.length = 0;
  expect(dojo.play('n*300').strikesBy(1)).toEqual([]);
});
