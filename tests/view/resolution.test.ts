import { expect, test } from 'vitest';
import { Resolution } from '#game/view/resolution.ts';

/** Plays frames whose time grows with their pixels, and returns the scale of each. */
function play(resolution, fullFrameMs, frames) {
  return Array.from({ length: frames }, () => {
    const scale = resolution.scale(1080);
    resolution.record(fullFrameMs * scale ** 2);
    return scale;
  });
}

test('it settles on a resolution that meets the budget, and recovers when it can', () => {
  const resolution = new Resolution(100);
  const settled = new Set(play(resolution, 350, 400).slice(2));
  expect([...settled]).toEqual([0.5]);
  expect(play(resolution, 20, 3000).at(-1)).toBe(1);
});

test('a lone hitch changes nothing', () => {
  const resolution = new Resolution(100);
  resolution.record(3000);
  expect(new Set(play(resolution, 60, 20))).toEqual(new Set([1]));
});

test('a small picture is never made smaller', () => {
  const resolution = new Resolution(100);
  play(resolution, 5000, 100);
  expect([resolution.scale(2160), resolution.scale(480), resolution.scale(200)]).toEqual([
    0.32, 0.75, 1,
  ]);
});

test('the splat budget falls with slow frames, also where the picture is small, and returns', () => {
  const resolution = new Resolution(100);
  play(resolution, 5000, 100);
  expect(resolution.splatShare).toBeLessThan(0.2);
  play(resolution, 20, 5000);
  expect(resolution.splatShare).toBe(1);
});
