import { describe, expect, test } from 'vitest';
import { loadCharacter } from '#game/content/character.ts';
import { COMBO_CAP } from '#game/sim/contact.ts';
import { GET_UP_TICKS, MAX_LYING_TICKS, MIN_LYING_TICKS } from '#game/sim/knockdown.ts';
import type { Kit } from '#game/sim/moves.ts';
import type { FightState } from '#game/sim/state.ts';
import { Bout, fighterFile, JAB, kitsWith } from './support/bout.ts';

const doing = (action: string) => (state: FightState) => state.fighters[1].action === action;

/** Far quicker and longer than any real move, so that only the rules can end a combo. */
function unfair(changes: object): [Kit, Kit] {
  const poke = { ...JAB, level: 'mid', startup: 6, recovery: 4, onHit: 30, reach: 2000 };
  const second = { ...poke, name: 'Second', input: '2', ...changes };
  const { kit } = loadCharacter(fighterFile([{ ...poke, advance: 300 }, second], 1000));
  return [kit, kit];
}

describe('a launch', () => {
  test('lifts the victim, who lands lying and unhurt by the fall', () => {
    const bout = new Bout({ kits: kitsWith({ onHit: 'launch' }) }).play('2 n*50');
    expect(bout.second.y).toBeGreaterThan(800);
    expect(bout.events).toContainEqual({ kind: 'launch', side: 1 });
    expect(bout.until(doing('lying')).second).toMatchObject({ y: 0, health: 90 });
  });

  test('scales its juggle by 70, 50, 40 and 30%, and ends it at the cap', () => {
    const bout = new Bout({ kits: unfair({ onHit: 'launch' }) }).play('2 n*8');
    bout.until(doing('lying'), '1 n', 'b');
    expect(bout.impactsOn(1).map(({ damage }) => damage)).toEqual([10, 7, 5, 4, 3, 3, 3]);
    expect(bout.second).toMatchObject({ comboHits: COMBO_CAP, comboDamage: 35 });
  });

  test('cannot be blocked or acted out of', () => {
    const bout = new Bout({ kits: kitsWith({ onHit: 'launch' }) }).play('2');
    bout.until(doing('airborne')).play('n*36 1 n*12', 'b+1 b');
    expect(bout.impactsOn(1).map(({ kind }) => kind)).toEqual(['hit', 'hit']);
    expect(bout.movesBy(1)).toEqual([]);
  });
});

test('a combo on the ground ends in a knockdown at the cap', () => {
  const bout = new Bout({ kits: unfair({}) }).until(doing('falling'), '1 n');
  expect(bout.impactsOn(1)).toHaveLength(COMBO_CAP);
});

describe('after a knockdown', () => {
  const floored = (changes = {}) =>
    new Bout({ kits: unfair({ onHit: 'knockdown', ...changes }) }).play('2').until(doing('lying'));

  test.each([
    ['n', MAX_LYING_TICKS],
    ['u', MIN_LYING_TICKS],
  ])('holding %s, a fighter lies for %i ticks', (held, ticks) => {
    const bout = floored();
    const since = bout.state.tick;
    expect(bout.until(doing('getUp'), 'n', held).state.tick - since).toBe(ticks);
  });

  test('only a move that hits grounded lands, for less, and once', () => {
    const bout = floored({ hitsGrounded: true }).play('1 n*12');
    expect(bout.impactsOn(1)).toHaveLength(1);
    bout.play('2').until(doing('getUp'));
    bout.play(`${'2 n '.repeat(GET_UP_TICKS / 2)}n`);
    expect(bout.impactsOn(1).map(({ damage }) => damage)).toEqual([10, 7]);
  });

  test('holding back rolls away, into a guard, and the combo is over', () => {
    const bout = floored().until(doing('getUp'), 'n', 'b');
    const before = bout.distance;
    bout.until(doing('walkBack'), 'n', 'b');
    expect(bout.distance - before).toBeGreaterThan(300);
    expect(bout.second.comboHits).toBe(0);
  });
});
