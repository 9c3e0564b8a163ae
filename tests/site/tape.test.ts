import { expect, test } from 'vitest';
import { metresBetween } from '#components/site/scale/tape.ts';

/** A wall two metres away, with a pillar at one metre on the right and a hole at the bottom left. */
const VIEW = {
  picture: '',
  fieldOfView: [90, 60],
  depths: [
    [2000, 2000, 2000, 1000],
    [0, 2000, 2000, 1000],
  ],
};

test.each([
  ['along the wall', { x: 0, y: 0.4 }, { x: 0.5, y: 0.4 }, 2],
  ['up the wall', { x: 0.5, y: 0 }, { x: 0.5, y: 1 }, 4 * Math.tan(Math.PI / 6)],
  ['to the pillar', { x: 0.5, y: 0.5 }, { x: 1, y: 0.5 }, Math.SQRT2],
])('the tape measures %s', (_, from, to, metres) => {
  expect(metresBetween(VIEW, from, to)).toBeCloseTo(metres);
});

test('it gives no length where nothing shows', () => {
  expect(metresBetween(VIEW, { x: 0.1, y: 0.9 }, { x: 0.5, y: 0.5 })).toBeNull();
});
