import { describe, expect, test } from 'vitest';
import { RIGHT } from '#game/sim/input.ts';
import { CLOSEST_DISTANCE } from '#game/sim/line.ts';
import { DIRECTION_UNIT } from '#game/sim/snapshot.ts';
import { BODY_RADIUS } from '#game/sim/stage.ts';
import { tick } from '#game/sim/tick.ts';
import { Bout, doing, kitsWith, THROW } from './support/bout.ts';
import { STAGES } from './support/stages.ts';

describe('walking', () => {
  test('goes at the speeds in the data', () => {
    const bout = new Bout({ gap: 3000, kits: kitsWith() }).play('f*10', 'b');
    expect([bout.first.x, bout.second.x]).toEqual([200, 3050]);
  });

  test.each([
    ['f n f*18', 'f*20'],
    ['b n b*18', 'b*20'],
  ])('%s covers more ground than %s', (dash, walk) => {
    const covered = (script: string) => Math.abs(new Bout({ gap: 3000 }).play(script).first.x);
    expect(covered(dash)).toBeGreaterThan(1.3 * covered(walk));
  });

  test('a run is faster than a dash, and stops at the opponent', () => {
    const bout = new Bout({ gap: 6000 }).play('f n f*20');
    const from = bout.first.x;
    expect(bout.play('f*18').first.x - from).toBeGreaterThan(900);
    expect(bout.until(({ fighters }) => fighters[0].action !== 'run', 'f').distance).toBeLessThan(
      800,
    );
  });

  test('cancelled backdashes cover more ground than plain ones', () => {
    const covered = (script: string) => {
      const bout = new Bout().play('b n b');
      return -bout.until(({ roundTicks }) => roundTicks > 300, script).first.x;
    };
    expect(covered('b*8 db b n b')).toBeGreaterThan(1.15 * covered('b*16 n b n b'));
  });

  test('a backdash blocks, and its cancel does not block a mid', () => {
    const against = (script: string) =>
      new Bout({ kits: kitsWith({ reach: 2000 }) }).play('2 n*20', script).kindsOn(1);
    expect(against('b n b')).toEqual(['block']);
    expect(against('b n b*9 db')).toEqual(['hit']);
  });

  test('never takes one body into the other, even against a wall', () => {
    const bout = new Bout({ play: STAGES.room }).play('f*300', 'b');
    expect(Math.abs(bout.second.x - (1600 - BODY_RADIUS))).toBeLessThanOrEqual(2);
    expect(Math.abs(bout.distance - CLOSEST_DISTANCE)).toBeLessThanOrEqual(3);
  });

  test('stops at a hole, which sidesteps get round', () => {
    const bout = new Bout({ play: STAGES['table between'] }).play('f*120');
    expect(bout.first.x).toBeLessThanOrEqual(-600 - BODY_RADIUS);
    bout.play('n u n u*90 f*200');
    expect(bout.distance).toBeLessThanOrEqual(CLOSEST_DISTANCE + 3);
  });
});

describe('a jump', () => {
  test.each([
    ['u', 0],
    ['uf', 1],
    ['ub', -1],
  ])('with %s goes up, the way %i, and lands', (held, way) => {
    const bout = new Bout({ gap: 3000 }).until(doing('jump', 0), held);
    const { x } = bout.first;
    expect(bout.play('n*18').first.y).toBeGreaterThan(500);
    bout.until(doing('stand', 0));
    expect([bout.first.y, Math.sign(bout.first.x - x)]).toEqual([0, way]);
  });

  test.each([
    [{ level: 'low' }, 'jump'],
    [THROW, 'jump'],
    [{ level: 'mid' }, 'airborne'],
    [{ level: 'high' }, 'airborne'],
  ])('met by %j ends as %s', (changes, action) => {
    const bout = new Bout({ kits: kitsWith(changes) }).play('2 n*17', 'u');
    expect(bout.second.action).toBe(action);
  });
});

describe('a sidewalk', () => {
  test.each([
    ['none', 0],
    ['left', 1],
    ['right', 0],
    ['both', 1],
  ])('to the left, against a slow move that tracks %s, is hit %i times', (tracks, hits) => {
    const bout = new Bout({ kits: kitsWith({ tracks, startup: 20, reach: 1400 }) });
    expect(bout.play('n*30 2 n*30', 'd n d').impactsOn(1)).toHaveLength(hits);
  });
});

describe('a sidestep', () => {
  test.each([
    ['none', 'u', 0],
    ['none', 'd', 0],
    ['right', 'u', 1],
    ['right', 'd', 0],
    ['left', 'u', 0],
    ['left', 'd', 1],
    ['both', 'u', 1],
    ['both', 'd', 1],
  ])(
    'against a move that tracks %s, a tap of %s on the right is hit %i times',
    (tracks, tap, hits) => {
      const bout = new Bout({ kits: kitsWith({ tracks }) }).play('2 n*40', `${tap} n`);
      expect(bout.impactsOn(1)).toHaveLength(hits);
    },
  );

  test.each([
    ['too early', 'n*14 2 n*40', 'u n'],
    ['too late', '2 n*40', 'n*12 u n'],
  ])('taken %s is hit', (_, attack, step) => {
    expect(new Bout({ kits: kitsWith() }).play(attack, step).impactsOn(1)).toHaveLength(1);
  });

  test('up goes away from the camera on either side', () => {
    const bout = new Bout({ gap: 2000 }).play('u n*25', 'u n');
    expect(bout.first.z).toBeLessThan(-400);
    expect(bout.second.z).toBe(bout.first.z);
  });

  test('turns the line, and the axis follows it smoothly all the way round', () => {
    const bout = new Bout({ gap: 1200 }).play('u n');
    let turned = 0;
    for (let count = 0; count < 450; count++) {
      const { axisX, axisZ } = bout.state;
      const { state } = bout.play('u');
      const step = Math.asin((axisX * state.axisZ - axisZ * state.axisX) / DIRECTION_UNIT ** 2);
      expect(Math.abs(step)).toBeLessThan(0.03);
      turned += step;
    }
    expect(turned).toBeGreaterThan(2 * Math.PI);
    const { state, first, second } = bout.play('n*90');
    expect([state.axisX, state.axisZ]).toEqual([state.lineX, state.lineZ]);
    expect([first.facingX, -second.facingX]).toEqual([state.lineX, state.lineX]);
  });
});

test('crossing over flips the fighters, never the axis', () => {
  const bout = new Bout({ gap: 2000 });
  let state = structuredClone(bout.state);
  state.fighters[0].x = 4000;
  for (let count = 0; count < 30; count++) state = tick(state, [0, 0], bout.recording.config);
  state = tick(state, [RIGHT, 0], bout.recording.config);
  expect([state.axisX, state.axisZ]).toEqual([DIRECTION_UNIT, 0]);
  expect(state.fighters[0]).toMatchObject({ facingX: -DIRECTION_UNIT, action: 'walkBack' });
});
