import { describe, expect, test } from 'vitest';
import { loadCharacter } from '#game/content/character.ts';
import { GET_UP_TICKS, MAX_LYING_TICKS, MIN_LYING_TICKS } from '#game/sim/knockdown.ts';
import { Bout, doing, fighterFile, JAB, unfairKits } from './support/bout.ts';

const kicks = ['g+3', 'g+4'].map((input) => ({ ...JAB, name: input, input }));
const victim = loadCharacter(fighterFile([JAB, ...kicks], 1000)).kit;

/** The attacker's 2 fells, and its 3 hits on the floor. */
const felled = (onHit = 'knockdown') =>
  new Bout({ kits: [unfairKits({ onHit }, { hitsGrounded: true })[0], victim] }).play('2 n*6');
const floored = () => felled().until(doing('lying'));

describe('on the floor', () => {
  test.each([
    ['n', 'getUp', MAX_LYING_TICKS],
    ['u', 'getUp', MIN_LYING_TICKS],
    ['f', 'getUp', MIN_LYING_TICKS],
    ['1 n', 'getUp', MIN_LYING_TICKS],
    ['b', 'backRoll', MIN_LYING_TICKS],
    ['3 n', 'strike', MIN_LYING_TICKS],
  ])('%s gives %s after %i ticks', (script, action, ticks) => {
    const bout = floored();
    const since = bout.state.tick;
    expect(bout.until(doing(action), 'n', script).state.tick - since).toBe(ticks);
    expect(bout.second.comboHits).toBe(0);
  });

  test('get-up kicks come from there alone', () => {
    const bout = floored().play('n*20', 'n*16 4 n');
    expect(bout.until(doing('stand')).play('n*20', '3 n').movesBy(1)).toEqual([2]);
  });

  test('only a move that hits grounded lands, and for less', () => {
    const bout = floored().play('1 n*12 3 n*8');
    expect(bout.impactsOn(1).map(({ damage }) => damage)).toEqual([10, 7]);
  });

  test.each([
    ['u', 1],
    ['n', 3],
  ])('holding %s, a fighter is hit there %i times', (held, hits) => {
    const bout = floored().play(`${'3 n '.repeat(GET_UP_TICKS)}n`, held);
    expect(bout.impactsOn(1)).toHaveLength(1 + hits);
  });

  test('a back roll gets away, into a guard', () => {
    const bout = floored().until(doing('backRoll'), 'n', 'b');
    const before = bout.distance;
    expect(bout.until(doing('walkBack'), 'n', 'b').distance - before).toBeGreaterThan(600);
  });

  test.each([
    ['backRoll', 'b', 2],
    ['getUp', 'u', 1],
  ])('as %s begins, a move that hits grounded makes it %s, %i hits', (action, held, hits) => {
    const bout = floored().until(doing(action), 'n', held).play('3 n*8');
    expect(bout.impactsOn(1)).toHaveLength(hits);
  });
});

describe('a tech roll', () => {
  test.each([
    ['launch', '1', 8, 'techRollRight'],
    ['launch', '4', 8, 'techRollLeft'],
    ['launch', '1', 9, 'lying'],
    ['knockback', '2', 2, 'techRollRight'],
    ['knockdown', '1', 2, 'lying'],
  ])('after a %s, %s pressed %i ticks early gives %s', (fall, button, early, action) => {
    const bout = felled(fall).until(({ fighters: [, it] }) => it.duration - it.frame === early);
    expect(bout.play('n', `${button} n*${early}`).second.action).toBe(action);
  });

  test('goes sideways, and cannot be hit', () => {
    const bout = felled('launch').until(doing('techRollRight'), 'n', '1 n');
    bout.play(`${'3 n '.repeat(12)}n`);
    expect(bout.impactsOn(1)).toHaveLength(1);
    expect(bout.second.z).toBeLessThan(-400);
  });
});
