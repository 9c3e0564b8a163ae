import { describe, expect, test } from 'vitest';
import type { ArenaPlay } from '#contracts/arena.ts';
import { SPLAT_TICKS, WALL_HIT_CAP } from '#game/sim/walls.ts';
import { Bout, doing, kitsWith, unfairKits } from './support/bout.ts';
import { backToWall, box, floor } from './support/stages.ts';

const splats = (bout: Bout) => bout.kindsOn(1).includes('wallSplat');
const knockBack = (play: ArenaPlay, before = 'n') =>
  new Bout({ play, kits: kitsWith({ onHit: 'knockback' }) }).play(`${before} 2 n*80`);

describe('a knockback', () => {
  test.each([
    [0, true],
    [500, true],
    [700, false],
  ])('with a wall %i mm behind: splat is %s', (room, expected) => {
    expect(splats(knockBack(backToWall(room)))).toBe(expected);
  });

  test.each([
    [0, true],
    [40, true],
    [50, false],
  ])('into a wall that is turned by %i°: splat is %s', (degrees, expected) => {
    const slant = 3 * Math.tan((degrees * Math.PI) / 180);
    const { spawns } = backToWall(0);
    const outline = [
      [-6, -3],
      [1.4 - slant, -3],
      [1.4 + slant, 3],
      [-6, 3],
    ];
    const play = {
      ...floor(outline, [
        [0, 0],
        [0, 0],
      ]),
      spawns,
    };
    expect(splats(knockBack(play))).toBe(expected);
  });

  test('misses the same wall once a sidewalk has turned the line', () => {
    const bout = knockBack(backToWall(200), 'u n u*45 n*4 f*14');
    expect(bout.kindsOn(1)).toEqual(['hit']);
  });

  test('splats on furniture in the middle of the room', () => {
    const { spawns, stage, fighterScale } = backToWall(5000);
    const table = box(1.3, -0.5, 2, 0.5).map(([x, z]) => ({ x, z, wall: true }));
    expect(splats(knockBack({ spawns, fighterScale, stage: { ...stage, holes: [table] } }))).toBe(
      true,
    );
  });

  test('does not splat where the floor only ends', () => {
    const play = backToWall(100);
    const outline = play.stage.outline.map((corner) => ({ ...corner, wall: false }));
    const bout = knockBack({ ...play, stage: { outline, holes: [] } });
    expect([splats(bout), bout.first.x, bout.second.action]).toEqual([false, 0, 'lying']);
  });
});

test.each([[5], ['knockdown'], ['launch']])('a hit of %s beside a wall does not splat', (onHit) => {
  const bout = new Bout({ play: backToWall(0), kits: kitsWith({ onHit, pushback: 400 }) });
  expect(bout.play('2 n*100').kindsOn(1)).toEqual(['hit']);
});

test('a juggle carries a body to the wall', () => {
  const bout = new Bout({ play: backToWall(120), kits: unfairKits({ onHit: 'launch' }) });
  bout.play('2 n*20').until(doing('splatted'), '1 n');
  expect(bout.second.juggleHits).toBeGreaterThan(1);
});

describe('a splatted fighter', () => {
  const splatted = () =>
    new Bout({ play: backToWall(100), kits: unfairKits({ onHit: 'knockback' }) })
      .play('2')
      .until(doing('splatted'));

  test('can do nothing, and then slumps', () => {
    const bout = splatted().play(`n*${SPLAT_TICKS}`, 'b+1 b');
    expect([bout.second.action, bout.movesBy(1)]).toEqual(['splatted', []]);
    expect(bout.until(doing('lying')).second.previous.pose).toBe('wallSlump');
  });

  test('takes three scaled hits at most', () => {
    const bout = splatted().until(doing('lying'), '1 n', 'b');
    expect(bout.impactsOn(1).map(({ damage }) => damage)).toEqual([10, 0, 7, 5, 4]);
    expect(bout.second.wallHits).toBe(WALL_HIT_CAP);
  });

  test('is not splatted again', () => {
    const bout = splatted().until(doing('lying'), '2 n');
    expect(bout.kindsOn(1)).toEqual(['hit', 'wallSplat', 'hit']);
  });
});
