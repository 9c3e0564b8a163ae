import { describe, expect, test } from 'vitest';
import { COMBO_CAP } from '#game/sim/contact.ts';
import { JUGGLE_CAP } from '#game/sim/juggle.ts';
import { Bout, doing, kitsWith, unfairKits } from './support/bout.ts';

describe('a launch', () => {
  test('lifts the victim, who lands lying and unhurt by the fall', () => {
    const bout = new Bout({ kits: kitsWith({ onHit: 'launch' }) }).play('2 n*50');
    expect(bout.second.y).toBeGreaterThan(800);
    expect(bout.events).toContainEqual({ kind: 'launch', side: 1 });
    expect(bout.until(doing('lying')).second).toMatchObject({ y: 0, health: 90 });
  });

  test('scales its juggle by 70, 50, 40 and 30%, and ends it at the cap', () => {
    const bout = new Bout({ kits: unfairKits({ onHit: 'launch' }) }).play('2 n*8');
    bout.until(doing('lying'), '1 n', 'b');
    expect(bout.impactsOn(1).map(({ damage }) => damage)).toEqual([10, 7, 5, 4, 3, 3, 3, 3, 3, 3]);
    expect(bout.second).toMatchObject({ juggleHits: JUGGLE_CAP, comboDamage: 44 });
  });

  test('cannot be blocked or acted out of', () => {
    const bout = new Bout({ kits: kitsWith({ onHit: 'launch' }) }).play('2');
    bout.until(doing('airborne')).play('n*36 1 n*12', 'b+1 b');
    expect(bout.kindsOn(1)).toEqual(['hit', 'hit']);
    expect(bout.movesBy(1)).toEqual([]);
  });
});

describe('a body in the air', () => {
  const juggledWith = (changes: object) =>
    new Bout({ kits: unfairKits({ onHit: 'launch' }, changes) }).play('2 n*30 3 n*6');

  test.each([
    [{}, 'airborne', 'juggled'],
    [{ onHit: 'knockdown' }, 'falling', 'slammed'],
    [{ onHit: 'knockback' }, 'knockedBack', 'juggled'],
    [{ onHit: 'knockback', extends: true }, 'airborne', 'spun'],
    [{ level: 'low' }, 'airborne', 'launched'],
  ])('met by %j is %s, %s', (changes, action, pose) => {
    expect(juggledWith(changes).second).toMatchObject({ action, pose });
  });

  test('stays up longer for an extender, once in a combo', () => {
    const bout = juggledWith({ onHit: 'knockdown', extends: true });
    expect(bout.second.duration).toBeGreaterThan(juggledWith({}).second.duration + 10);
    expect(bout.play('n*30 3 n*6').second.pose).toBe('slammed');
  });
});

test('a combo on the ground ends in a knockdown at the cap', () => {
  const bout = new Bout({ kits: unfairKits({}) }).until(doing('falling'), '1 n');
  expect(bout.impactsOn(1)).toHaveLength(COMBO_CAP);
});
