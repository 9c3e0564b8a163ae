import { describe, expect, test } from 'vitest';
import { PARRY_TICKS } from '#game/sim/guard.ts';
import { HIT_STOP } from '#game/sim/impacts.ts';
import type { Kit } from '#game/sim/moves.ts';
import { PHASE_UNIT } from '#game/sim/poses.ts';
import type { FightState } from '#game/sim/state.ts';
import { Bout, doing, kitsWith, THROW } from './support/bout.ts';
import { box, floor } from './support/stages.ts';

const struck = ({ fighters }: FightState) => fighters[1].impact !== null;

describe('guard', () => {
  test.each([
    ['high', 'n', 'hit'],
    ['high', 'f', 'hit'],
    ['high', 'b', 'block'],
    ['high', 'd', undefined],
    ['high', 'db', undefined],
    ['mid', 'n', 'hit'],
    ['mid', 'b', 'block'],
    ['mid', 'd', 'hit'],
    ['mid', 'db', 'hit'],
    ['low', 'n', 'hit'],
    ['low', 'b', 'hit'],
    ['low', 'd', 'hit'],
    ['low', 'db', 'block'],
    ['mid', 'fb', 'hit'],
  ])('a %s against a fighter holding %s: %s', (level, held, outcome) => {
    const bout = new Bout({ kits: kitsWith({ level }) }).play('2 n*60', held);
    expect(bout.impactsOn(1).map(({ kind }) => kind)).toEqual(outcome ? [outcome] : []);
    expect(bout.second.health).toBe(outcome === 'hit' ? 90 : 100);
  });

  test.each([
    ['ducks', 'high', [4, 30], 0],
    ['ducks', 'high', [11, 30], 1],
    ['ducks', 'mid', [4, 30], 1],
    ['hops', 'low', [8, 29], 0],
    ['hops', 'low', [1, 9], 1],
    ['hops', 'high', [8, 29], 1],
  ])('a move that %s, met on frame 10 by a %s, on frames %j: %i hits', (way, level, span, hits) => {
    const [attacker] = kitsWith({ level, startup: 10 });
    const [evader] = kitsWith({ [way]: span });
    const bout = new Bout({ kits: [attacker, evader] }).play('2 n*13', '2 n');
    expect(bout.impactsOn(1)).toHaveLength(hits);
  });
});

test.each([
  ['n', 'airborne'],
  ['d', 'crouchHitstun'],
])('a launcher with its own result on a croucher, against %s, gives %s', (held, action) => {
  const bout = new Bout({ kits: kitsWith({ onHit: 'launch', onCroucher: 4 }) });
  expect(bout.play('2 n*15', held).second.action).toBe(action);
});

test.each([
  [false, 'n*11 b', ['hit', 'hit'], 2],
  [true, 'n*11 b', ['hit', 'block'], 0],
  [true, 'n*11 db', ['hit', 'hit'], 1],
  [true, 'n', ['hit', 'hit'], 1],
  [true, 'n 1 n*9 b', ['counterHit', 'hit'], 2],
])(
  'a mid follow-up with blockableOnHit %s, against %s: %j',
  (blockableOnHit, script, kinds, combo) => {
    const kits = kitsWith({ after: 'Jab', blockableOnHit });
    const bout = new Bout({ kits }).play('1 n*3 2 n*35', script);
    expect([bout.kindsOn(1), bout.second.comboHits]).toEqual([kinds, combo]);
  },
);

describe('armour', () => {
  const armoured = (armour: number[], health = 100) => kitsWith({ armour, startup: 20 }, health)[0];

  test.each([
    [{ level: 'high' }, [8, 20], 'armour'],
    [{ level: 'mid' }, [8, 20], 'armour'],
    [{ level: 'mid', onHit: 'launch' }, [10, 20], 'armour'],
    [{ level: 'mid' }, [11, 20], 'counterHit'],
    [{ level: 'low' }, [8, 20], 'counterHit'],
    [THROW, [8, 20], 'grab'],
  ])('met on frame 10 by %j, on frames %j: %s', (changes, armour, kind) => {
    const [attacker] = kitsWith({ ...changes, startup: 10 });
    const bout = new Bout({ kits: [attacker, armoured(armour)] }).play('2 n*28', '2 n');
    expect(bout.kindsOn(1)).toEqual([kind]);
    expect(bout.impactsOn(0)).toHaveLength(kind === 'armour' ? 1 : 0);
  });

  test.each([
    [11, 1, 'strike'],
    [10, 0, 'knockedOut'],
  ])('still takes the damage: with %i health, %i is left', (health, left, action) => {
    const bout = new Bout({ kits: [kitsWith()[0], armoured([8, 20], health)] });
    expect(bout.play('1 n*10', '2 n').second).toMatchObject({ health: left, action });
  });
});

describe('down-forward', () => {
  test.each([
    ['low', 0, ['parry'], []],
    ['low', PARRY_TICKS - 15, ['parry'], []],
    ['low', PARRY_TICKS - 14, [], ['hit']],
    ['mid', 0, [], ['hit']],
  ])('against a %s, entered %i ticks before it began', (level, early, attacker, defender) => {
    const bout = new Bout({ kits: kitsWith({ level }) }).play(`n*${early} 2 n*20`, 'df');
    expect([bout.kindsOn(0), bout.kindsOn(1)]).toEqual([attacker, defender]);
  });

  test('opens the attacker to a juggle that is already scaled', () => {
    const bout = new Bout({ kits: kitsWith({ level: 'low' }) }).play('2 n*14', 'df');
    bout.until(doing('stand')).play('n*12', '1 n');
    expect(bout.impactsOn(0).map(({ damage }) => damage)).toEqual([0, 5]);
    expect(bout.first).toMatchObject({ action: 'airborne', extended: true });
  });
});

describe('frames', () => {
  test.each([10, 15, 24])('a move with a startup of %i lands on that tick', (startup) => {
    const bout = new Bout({ kits: kitsWith({ startup }) }).play(`2 n*${startup - 2}`);
    expect(bout.second.impact).toBeNull();
    expect(bout.first.phase).toBeLessThan(PHASE_UNIT);
    bout.play('n');
    expect(bout.second.impact?.tick).toBe(bout.state.tick);
    expect(bout.first.phase).toBe(PHASE_UNIT);
  });

  test.each([
    [-9, 'block'],
    [-10, 'punish'],
    [-15, 'punish'],
  ])('after a move that is %i on block, a 10-frame jab is a %s', (onBlock, outcome) => {
    const bout = new Bout({ kits: kitsWith({ onBlock }) }).play('2', 'b').until(struck, 'n', 'b');
    bout.until(({ fighters: [, it] }) => it.duration - it.frame < 4, 'b', 'b');
    bout.play('b*30', '1 n');
    expect(bout.impactsOn(0).map(({ kind }) => kind)).toEqual([outcome]);
  });

  test.each([
    [-14, 'block'],
    [-15, 'punish'],
  ])('after a move that is %i on block, a 15-frame launcher is a %s', (onBlock, outcome) => {
    const kits: [Kit, Kit] = [kitsWith({ onBlock })[0], kitsWith({ onHit: 'launch' })[0]];
    const bout = new Bout({ kits }).play('2', 'b').until(struck, 'n', 'b');
    bout.until(({ fighters: [, it] }) => it.duration - it.frame < 4, 'b', 'b');
    expect(bout.play('b*30', '2 n').kindsOn(0)).toEqual([outcome]);
    expect(bout.first.action === 'airborne').toBe(outcome === 'punish');
  });

  test('a strike that lands on a later active frame gains as much', () => {
    const bout = new Bout({ gap: 1330, kits: kitsWith({ active: 5, onHit: 2 }) });
    bout.play('2 n', 'f').until(struck, 'n', 'f');
    expect([bout.first.frame, bout.advantage()]).toEqual([17, 4]);
  });

  test('the quicker strike is a counter hit, worth a fifth more, and stops the slower', () => {
    const bout = new Bout({ kits: kitsWith() }).play('1 n*60', '2 n');
    expect(bout.impactsOn(1)).toMatchObject([{ kind: 'counterHit', damage: 12 }]);
    expect(bout.impactsOn(0)).toEqual([]);
  });

  test('a counter hit has its own advantage', () => {
    const bout = new Bout({ kits: kitsWith({ onHit: 2, onCounter: 11 }) });
    bout.play('2 n*14', 'n*8 1 n');
    expect(bout.advantage()).toBe(11);
  });

  test('two strikes in one tick trade evenly', () => {
    const bout = new Bout({ kits: kitsWith() }).play('1 n*9', '1 n');
    expect([bout.first.health, bout.second.health]).toEqual([88, 88]);
    expect(bout.advantage()).toBe(0);
  });

  test('hit-stop holds the fighters and the timer still', () => {
    const bout = new Bout({ kits: kitsWith({ pushback: 300 }) }).play('2').until(struck);
    const moment = () => [bout.first.frame, bout.second.x, bout.state.roundTicks];
    const atImpact = moment();
    bout.play(`n*${HIT_STOP.hit}`);
    expect(moment()).toEqual(atImpact);
    bout.play('n');
    expect(moment().map((value, index) => value > atImpact[index])).toEqual([true, true, true]);
  });
});

describe('range', () => {
  test.each([
    [1000, 0, 1],
    [1001, 0, 0],
    [1300, 300, 1],
    [1301, 300, 0],
  ])('from %i mm, a reach of 1000 with an advance of %i lands %i times', (gap, advance, hits) => {
    const bout = new Bout({ gap, kits: kitsWith({ advance }) }).play('2 n*60');
    expect(bout.impactsOn(1)).toHaveLength(hits);
  });

  test('pushback moves the victim by the data', () => {
    const bout = new Bout({ kits: kitsWith({ pushback: 400 }) }).play('2 n*70');
    expect([bout.first.x, bout.second.x]).toEqual([0, 1200]);
  });

  test('at a wall, the attacker takes the pushback', () => {
    const play = floor(box(-3, -2, 1.05, 2), [
      [0, 0],
      [0.8, 0],
    ]);
    const bout = new Bout({ play, kits: kitsWith({ pushback: 400 }) }).play('2 n*70');
    expect(bout.second.x).toBeLessThanOrEqual(800);
    expect(Math.abs(bout.distance - 1200)).toBeLessThan(5);
  });
});
