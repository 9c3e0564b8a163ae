import { fileURLToPath } from 'node:url';
import sharp from 'sharp';
import { Box3 } from 'three';
import { describe, expect, test } from 'vitest';
import { ROSTER } from '#game/content/roster.ts';
import { findSkeleton } from '#game/view/body/skeleton.ts';
import { loadBody, readGlb, surfaceOf } from './support/bodies.ts';

const IDS = ROSTER.map(({ id }) => id);
const PAIRS = IDS.flatMap((id, index) => IDS.slice(index + 1).map((other) => [id, other]));

const boundsOf = (body) => new Box3().setFromPoints(surfaceOf(body, 1, 'hair'));

async function colourOf(id, variant, material) {
  const { materials } = await loadBody(id, variant);
  return materials.find(({ name }) => name === material).color.getHex();
}

/** The picture's opacity, one array a row. */
async function outlineOf(name) {
  const file = fileURLToPath(new URL(`../../public/fighters/${name}.webp`, import.meta.url));
  const { data, info } = await sharp(file)
    .extractChannel('alpha')
    .raw()
    .toBuffer({ resolveWithObject: true });
  return Array.from({ length: info.height }, (_, row) =>
    data.subarray(row * info.width, (row + 1) * info.width),
  );
}

describe.each(IDS)('%s', (id) => {
  test('is a small file of a life-sized person who stands on the floor', async () => {
    expect((await readGlb(id)).byteLength).toBeLessThan(1_500_000);
    const { min, max } = boundsOf(await loadBody(id));
    expect(Math.abs(min.y)).toBeLessThan(0.005);
    expect(Math.abs(max.y - 1.78)).toBeLessThan(0.06);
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

  test.each(['', '-alt'])('has a head and a figure%s that no edge cuts off', async (outfit) => {
    const head = await outlineOf(`${id}${outfit}`);
    expect([head[0].length, head.length]).toEqual([512, 512]);
    expect(Math.max(...head[0])).toBe(0);
    expect(head[256][256]).toBe(255);

    const figure = await outlineOf(`${id}${outfit}-figure`);
    expect([figure[0].length, figure.length]).toEqual([900, 1200]);
    expect(Math.max(...figure.flatMap((row) => [row[0], row.at(-1)]))).toBe(0);
    const crown = figure.findIndex((row) => row.includes(255)) / figure.length;
    expect(crown).toBeGreaterThan(0.03);
    expect(crown).toBeLessThan(0.1);
  });
});

describe.each(PAIRS)('%s and %s', (...pair) => {
  test('are within 6% in height, since strikes land at fixed heights', async () => {
    const heights = await Promise.all(pair.map(async (id) => boundsOf(await loadBody(id)).max.y));
    expect(Math.max(...heights) / Math.min(...heights)).toBeLessThan(1.06);
  });

  test('share no skin and no top, in either outfit', async () => {
    const colours = await Promise.all(
      pair.flatMap((id) => [
        colourOf(id, 0, 'skin'),
        colourOf(id, 0, 'top'),
        colourOf(id, 1, 'top'),
      ]),
    );
    expect(new Set(colours).size).toBe(colours.length);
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
