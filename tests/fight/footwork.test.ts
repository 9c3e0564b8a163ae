import { describe, expect, test } from 'vitest';
import { CLOSEST_DISTANCE } from '#game/sim/bodies.ts';
import { RIGHT } from '#game/sim/input.ts';
import { DIRECTION_UNIT } from '#game/sim/snapshot.ts';
import { BODY_RADIUS } from '#game/sim/stage.ts';
import { tick } from '#game/sim/tick.ts';
import { Bout, kitsWith } from './support/bout.ts';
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

  test('never takes one body into the other, even against a wall', () => {
    const bout = new Bout({ play: STAGES.room }).play('f*300', 'b');
    expect(Math.abs(bout.second.x - (1600 - BODY_RADIUS))).toBeLessThanOrEqual(2);
    expect(Math.abs(bout.distance - CLOSEST_DISTANCE)).toBeLessThanOrEqual(3);
  });

  test('stops at a hole, which sidesteps get round', () => {
    const bout = new Bout({ play: STAGES['table between'] }).play('f*120');
    expect(bout.first.x).toBeLessThanOrEqual(-600 - BODY_RADIUS);
    bout.play('n u*70 f*200');
    expect(bout.distance).toBeLessThanOrEqual(CLOSEST_DISTANCE + 3);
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
    const bout = new Bout({ gap: 1200 });
    let turned = 0;
    for (let count = 0; count < 400; count++) {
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
