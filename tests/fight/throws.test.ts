import { expect, test } from 'vitest';
import { CLOSEST_DISTANCE } from '#game/sim/line.ts';
import { BREAK_TICKS } from '#game/sim/throws.ts';
import { Bout, doing, kitsWith, THROW } from './support/bout.ts';

const GRABS = { '1': 'grabLeft', '2': 'grabRight', '1+2': 'grabBoth' };
const throwers = (breakWith = '1') =>
  kitsWith({
    ...THROW,
    damage: 35,
    pose: GRABS[breakWith],
    throw: { style: 'bodySlam', break: breakWith },
  });
const grabbed = (breakWith?: string) =>
  new Bout({ kits: throwers(breakWith), gap: 950 }).play('2').until(doing('grabbed'));

test.each([
  ['n', ['grab', 'throw']],
  ['b', ['grab', 'throw']],
  ['d', []],
  ['db', []],
])('against a fighter holding %s, a throw gives %j', (held, kinds) => {
  expect(new Bout({ kits: throwers() }).play('2 n*110', held).kindsOn(1)).toEqual(kinds);
});

test('it draws the two together, hurts by the data and leaves the victim lying', () => {
  const bout = grabbed().until(doing('thrown'));
  expect(bout.distance).toBe(CLOSEST_DISTANCE);
  expect([bout.first.pose, bout.second.pose]).toEqual(['throw.bodySlam', 'thrown.bodySlam']);
  bout.until(doing('lying'));
  expect([bout.first.action, bout.second.health]).toEqual(['stand', 65]);
});

test.each([
  ['1', '1', true],
  ['2', '2', true],
  ['1+2', '1+2', true],
  ['1+2', '2 1+2', true],
  ['1', '1+3', true],
  ['1', '4 n 1', true],
  ['1', `n*${BREAK_TICKS - 1} 1`, true],
  ['1', `n*${BREAK_TICKS} 1`, false],
  ['1', '2', false],
  ['1', '1+2', false],
  ['1', '1 1+2', false],
  ['1+2', '1', false],
  ['1', '2 n*3 1', false],
])('a throw that breaks with %s, answered with %s: broken is %s', (breakWith, script, broken) => {
  const bout = grabbed(breakWith).play('n*100', `${script} n`);
  expect([bout.kindsOn(0), bout.second.health]).toEqual(broken ? [['throwBreak'], 100] : [[], 65]);
});

test('a press from before the grab is no try at a break', () => {
  const bout = new Bout({ kits: throwers() }).play('2 n*20', 'n*13 1 n');
  expect(bout.until(doing('thrown')).kindsOn(0)).toEqual([]);
});

test('after a break both stand apart, and are free in the same tick', () => {
  const bout = grabbed().play('n', '1').until(doing('stand'));
  expect(bout.first.action).toBe('stand');
  expect(bout.distance).toBeGreaterThan(1100);
});

test('two throws in one tick break each other', () => {
  const bout = new Bout({ kits: throwers() }).play('2 n*100', '2 n');
  expect([bout.kindsOn(0), bout.kindsOn(1)]).toEqual([['throwBreak'], ['throwBreak']]);
});

test('a strike beats a throw in the same tick', () => {
  const bout = new Bout({ kits: throwers() }).play('2 n*100', 'n*5 1 n');
  expect([bout.kindsOn(0), bout.kindsOn(1)]).toEqual([['counterHit'], []]);
});
