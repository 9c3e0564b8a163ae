import * as fc from 'fast-check';
import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { solveTwoBone } from '#game/view/body/two-bone.ts';

const [UPPER, LOWER] = [0.45, 0.4];
const coordinate = fc.integer({ min: -100, max: 100 }).map((it) => it / 100);
const vector = fc.tuple(coordinate, coordinate, coordinate).map((it) => new Vector3(...it));

test('bones keep their lengths, and the end reaches any target in range', async () => {
  await fc.assert(
    fc.property(vector, vector, vector, (root, offset, bend) => {
      const target = root.clone().add(offset);
      const { middle, end } = solveTwoBone(root, target, bend, UPPER, LOWER);
      expect(root.distanceTo(middle)).toBeCloseTo(UPPER, 6);
      expect(middle.distanceTo(end)).toBeCloseTo(LOWER, 6);
      if (offset.length() > 0.1 && offset.length() < 0.84) {
        expect(end.distanceTo(target)).toBeLessThan(1e-6);
      }
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('the joint goes to the side that is asked for', () => {
  for (const z of [1, -1]) {
    const bend = new Vector3(0, 0.5, z);
    const { middle } = solveTwoBone(new Vector3(), new Vector3(0, -0.6, 0), bend, UPPER, LOWER);
    expect(middle.z * z).toBeGreaterThan(0.25);
    expect(middle.x).toBeCloseTo(0);
  }
});

test('a limb points straight at a target that is out of reach', () => {
  const { end } = solveTwoBone(
    new Vector3(),
    new Vector3(3, 0, 0),
    new Vector3(0, 1, 0),
    UPPER,
    LOWER,
  );
  expect(end.distanceTo(new Vector3(UPPER + LOWER, 0, 0))).toBeLessThan(0.005);
});

test.each([
  ['a target at the root', new Vector3(), new Vector3(0, 0, 1)],
  ['a bend along the limb', new Vector3(0.3, 0.3, 0.3), new Vector3(1, 1, 1)],
  ['no bend', new Vector3(0, -0.5, 0), new Vector3()],
])('%s still gives a whole limb', (_, target, bend) => {
  const { middle, end } = solveTwoBone(new Vector3(), target, bend, UPPER, LOWER);
  expect([middle.length(), middle.distanceTo(end)]).toEqual([
    expect.closeTo(UPPER),
    expect.closeTo(LOWER),
  ]);
});
