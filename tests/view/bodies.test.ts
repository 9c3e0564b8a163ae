import { Box3 } from 'three';
import { describe, expect, test } from 'vitest';
import { ROSTER } from '#game/content/roster.ts';
import { findSkeleton } from '#game/view/body/skeleton.ts';
import { loadBody, readGlb, surfaceOf } from './support/bodies.ts';

describe.each(ROSTER.map(({ id }) => id))('%s', (id) => {
  test('is a small file of a life-sized person who stands on the floor', async () => {
    expect((await readGlb(id)).byteLength).toBeLessThan(1_500_000);
    const { min, max } = new Box3().setFromPoints(surfaceOf(await loadBody(id), 1, 'hair'));
    expect(Math.abs(min.y)).toBeLessThan(0.005);
    expect(Math.abs(max.y - 1.75)).toBeLessThan(0.05);
  });

  test('has four weights a vertex, which sum to one', async () => {
    for (const { geometry } of (await loadBody(id)).meshes) {
      const weights = geometry.getAttribute('skinWeight');
      const errors = Array.from({ length: weights.count }, (_, i) =>
        Math.abs(weights.getX(i) + weights.getY(i) + weights.getZ(i) + weights.getW(i) - 1),
      );
      expect(Math.max(...errors)).toBeLessThan(1e-6);
    }
  });

  test('has a second outfit on the same skin', async () => {
    const [usual, second] = [await loadBody(id, 0), await loadBody(id, 1)];
    const changed = usual.materials
      .filter(({ color }, index) => !color.equals(second.materials[index].color))
      .map(({ name }) => name);
    expect(changed).toContain('top');
    expect(changed).not.toContain('skin');
  });
});

test.each([
  ['no bone "calf_l"', (bones) => bones.calf_l.removeFromParent()],
  ['"head" is not a child of "neck_01"', (bones) => bones.pelvis.add(bones.head)],
  ['"hand_r" is turned', (bones) => bones.hand_r.rotateX(1)],
])('another skeleton is refused: %s', async (message, spoil) => {
  const { model, skeleton } = await loadBody('boxer');
  spoil(skeleton.bones);
  expect(() => findSkeleton(model)).toThrow(message);
});
