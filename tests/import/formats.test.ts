import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { FIELDS } from '#activities/import/rows.ts';
import { dotSplat, importOf, ksplat, oldSpz, ply, SCENE, transformed, zipOf } from './support.ts';

const HARMONICS = Array.from({ length: 45 }, (_, n) => `f_rest_${n}`);

test.each([
  ['PLY', 'plain', () => ply()],
  ['PLY', 'in another order', () => ply(SCENE, { fields: [...HARMONICS, ...FIELDS].reverse() })],
  ['PLY', 'big-endian', () => ply(SCENE, { as: 'big' })],
  ['PLY', 'as text from Windows', () => ply(SCENE, { as: 'text' })],
  ['PLY', 'in gzip', () => gzipSync(ply())],
  ['PLY', 'in a zip', () => zipOf('scan/Room.PLY', ply())],
  ['compressed PLY', '', () => transformed('compressed.ply')],
  ['SPZ 1', '', () => oldSpz(1)],
  ['SPZ 2', '', () => oldSpz(2)],
  ['SPZ 3', '', () => transformed('spz', '--spz-version', '3')],
  ['SPZ 4', '', () => transformed('spz', '--spz-version', '4')],
  ['SOG', '', () => transformed('sog', '--gpu', 'cpu')],
  ['.splat', '', dotSplat],
  ['.ksplat', '', ksplat],
])('%s %s is known by its content, and keeps every splat as it was', async (name, _, write) => {
  const { format, splats, notes } = await importOf(write());
  expect([format.slice(0, name.length), splats.length, notes]).toEqual([name, SCENE.length, []]);
  for (const splat of splats) {
    const own = SCENE[Math.round(splat.x) + 10 * Math.round(splat.y) + 100 * Math.round(splat.z)];
    const sense = Math.sign(splat.rot_0);
    const gaps = FIELDS.map((field) =>
      Math.abs(splat[field] * (field.startsWith('rot') ? sense : 1) - own[field]),
    );
    expect(Math.max(...gaps), FIELDS[gaps.indexOf(Math.max(...gaps))]).toBeLessThan(0.06);
  }
});

test('one broken splat is left out, with a note', async () => {
  const { count, notes } = await importOf(ply([{ ...SCENE[0], x: Number.NaN }, ...SCENE]));
  expect([count, notes]).toEqual([SCENE.length, ['One splat was broken, and left out.']]);
});

test('a scene past the cap loses its faintest splats', async () => {
  const faint = SCENE.map((splat) => ({ ...splat, opacity: -5 }));
  const { splats, notes } = await importOf(ply([...faint, ...SCENE]), { splatCap: SCENE.length });
  expect(splats.filter(({ opacity }) => opacity > -2)).toHaveLength(SCENE.length);
  expect(notes[0]).toMatch(/2,400 splats were brought down to 1,200/);
});
