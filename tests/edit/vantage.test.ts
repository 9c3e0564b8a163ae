import { Box3, Matrix4, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { vantageOn } from '#game/editor/vantage.ts';

const CHAIR = new Box3(new Vector3(-0.25, -0.4, -0.25), new Vector3(0.25, 0.4, 0.25));
const facingIt = (...position) => ({
  position,
  forward: new Vector3(...position).normalize().negate().toArray(),
});
const from = (...path) => vantageOn(CHAIR, path, new Matrix4());

test('a thing that was filmed from two sides is shown from one of them, not from between', () => {
  const { x, z } = from(facingIt(2, 0, 0), facingIt(0, 0, 3));
  expect([Math.round(x), z]).toEqual([2, 0]);
});

test('a frame that looked past it counts for little, however near', () => {
  const { x, z } = from({ position: [2, 0, 0], forward: [0, 0, 1] }, facingIt(0, 0, 6));
  expect([x, Math.round(z)]).toEqual([0, 4]);
});

test('one that no frame saw is still shown whole', () => {
  expect(from().length()).toBeGreaterThan(1.5);
});
