import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { NodeIO } from '@gltf-transform/core';
import { KHRDracoMeshCompression } from '@gltf-transform/extensions';
import draco from 'draco3dgltf';
import { afterAll, expect, test, vi } from 'vitest';
import { validateFighter } from '#activities/fighters/validate.ts';
import { BASE_HEIGHTS, FIGHTER_FILES, FIRST_BASE } from '#contracts/fighter.ts';
import { ROSTER } from '#game/content/roster.ts';
import { parseBody } from '#game/view/body/body.ts';
import { launch } from '../support/command.ts';
import { newDataFolder } from '../support/data.ts';
import { writePhotos, writeStatue } from '../support/people.ts';
import { loadBody, surfaceOf } from '../view/support/bodies.ts';
import { expectToLand } from '../view/support/reach.ts';

const data = newDataFolder({ limits: { fighterPhotos: 2 } });
const [photos, out] = [join(data.root, 'my photos'), join(data.root, 'out')];
writePhotos(photos);
writeFileSync(join(photos, 'notes.txt'), 'Not a photo.');
writeFileSync(join(data.root, 'scene.gltf'), '{}');
mkdirSync(join(data.root, 'empty'));
const [mixed, webp] = [join(data.root, 'mixed'), join(data.root, 'webp')];
for (const folder of [mixed, webp]) cpSync(photos, folder, { recursive: true });
writeFileSync(join(mixed, 'old.glb'), 'glTF');
writeFileSync(join(webp, 'back.webp'), 'RIFF');
const statue = writeStatue(join(data.root, 'statue.glb'));
afterAll(() => rmSync(data.root, { recursive: true }));
vi.setConfig({ testTimeout: 400_000 });

const make = (...inputs) => launch(['fighter', ...inputs, '--out', out], data).ended;
const report = () => JSON.parse(readFileSync(join(out, 'report.json'), 'utf8'));
const foldersOf = ({ lastLine }) =>
  readdirSync(join(data.blobs, 'jobs', lastLine.split('/').at(-1)));

/** Each base's every move, played by the game's own code on the fighter that was made. */
async function expectToFightLikeAnyBase() {
  const io = new NodeIO();
  const made = await io.read(join(out, 'fighter.glb'));
  // Node cannot decode them.
  for (const texture of made.getRoot().listTextures()) texture.dispose();
  const glb = (await io.writeBinary(made)).slice().buffer;
  const opponent = await loadBody('boxer');
  for (const { id, kit } of ROSTER) {
    const body = await parseBody(glb, id, 0, BASE_HEIGHTS[id] / BASE_HEIGHTS[FIRST_BASE]);
    const topOf = (it) => Math.max(...surfaceOf(it, 3).map(({ y }) => y));
    expect(Math.abs(topOf(body) - topOf(await loadBody(id)))).toBeLessThan(0.04);
    for (const move of kit.moves) expectToLand(body, move, opponent);
  }
}

test('a folder of photos becomes a fighter, and the copies of the photos are gone', async () => {
  const ended = await make(photos);
  expect(ended.status, ended.output).toBe(0);
  const model = readFileSync(join(out, 'fighter.glb'));
  expect(report()).toMatchObject({
    status: 'ready',
    backends: { mesh: 'cpu' },
    bytes: model.length,
    views: [
      { name: 'front é.PNG', iou: expect.closeTo(0.95, 1) },
      { name: 'a side.png', degrees: expect.closeTo(90, -1.5) },
    ],
  });
  expect(readdirSync(out)).toEqual(expect.arrayContaining(FIGHTER_FILES));
  expect(foldersOf(ended).sort()).toEqual(['enlist', 'rig']);
  await expectToFightLikeAnyBase();

  model.fill(0x7f, model.length - 400, model.length - 100);
  await expect(validateFighter(model)).rejects.toThrow(/not valid glTF/);
});

test('so does a Draco-compressed GLB in a T-pose, z-up and in centimetres', async () => {
  const io = new NodeIO()
    .registerExtensions([KHRDracoMeshCompression])
    .registerDependencies({ 'draco3d.encoder': await draco.createEncoderModule() });
  const document = await io.read(statue);
  document.createExtension(KHRDracoMeshCompression).setRequired(true);
  await io.write(join(data.root, 'small.glb'), document);

  const { status, output } = await make(join(data.root, 'small.glb'));
  expect(status, output).toBe(0);
  expect(report().backends.mesh).toBe('upload');
  expect(Object.keys(report().seconds)).not.toContain('cutout');
  await expectToFightLikeAnyBase();
});

test.each([
  [[join(photos, 'notes.txt')], /notes\.txt is neither a photo nor a GLB/],
  [[join(data.root, 'scene.gltf')], /scene\.gltf is no GLB\. Export it/],
  [[join(photos, 'gone.jpg')], /There is no file/],
  [[join(data.root, 'empty')], /no photos/],
  [[photos, statue], /statue\.glb came with other files/],
  [[mixed], /old\.glb came with other files/],
  [[webp], /back\.webp is a kind of picture that is not read/],
  [[photos, photos], /4 photos, and the limit is 2/],
])('%j is refused before anything starts', async (inputs, reason) => {
  expect(await make(...inputs)).toMatchObject({
    status: 2,
    lastLine: expect.stringMatching(reason),
  });
  expect(report().status).toBe('refused');
});
