/** Loading, culling, levels of detail, text and debug layers, by their pixels. */
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import sharp from 'sharp';
import { DEBUG_LAYERS } from '#contracts/preferences.ts';
import { faceOff } from '#game/modes/staging/face-off.ts';
import { type Site, servePage } from '#tests/view/support/serve.ts';
import { sheet, tinyManifest, writeSpz } from '#tests/view/support/tiny-arena.ts';

const BODIES = ['boxer', 'kicker'].map((base) => ({
  url: `/fighters/${base}.glb`,
  base,
  variant: 0,
}));
const [GREEN, BLUE, RED, YELLOW] = [
  [0, 1, 0],
  [0, 0, 1],
  [1, 0, 0],
  [1, 1, 0],
];
const floorIn = (colour) => sheet([-1.2, 0, -1], [1.2, 0, 1], colour);
const wallAt = (z, colour, half = 2.4) => sheet([-half, 0, z], [half, 2, z], colour);
/** A blue wall, and behind it a red room. */
const flat = [
  ...floorIn(GREEN),
  ...[-1, -1.02, -1.04].flatMap((z) => wallAt(z, BLUE)),
  ...[-2.5, -3, -3.5, -4].flatMap((z) => wallAt(z, RED, 1.2)),
];

let site: Site;
test.beforeAll(async () => {
  site = await servePage(join(import.meta.dirname, '../view/support/view-page.ts'), {
    '/flat.spz': writeSpz(flat),
    '/fine.spz': writeSpz(floorIn(GREEN)),
    '/coarse.spz': writeSpz(floorIn(YELLOW)),
  });
});
test.afterAll(() => site.close());
test.beforeEach(({ page }) => page.goto(site.url));

const open = (page, arena) =>
  page.evaluate((it) => window.openView(it), { arena, arenaUrl: '/', bodies: BODIES });

async function picture(page, snapshot = faceOff(), settings = {}) {
  await page.evaluate(
    ([shown, chosen]) => {
      window.view.configure(chosen);
      const settled = window.view.settled();
      window.view.draw(shown);
      return settled;
    },
    [snapshot, settings],
  );
  return sharp(await page.screenshot())
    .removeAlpha()
    .raw()
    .toBuffer();
}

function shareOf(pixels, colour) {
  let count = 0;
  for (let at = 0; at < pixels.length; at += 3) {
    count += Number(
      colour.every((value, channel) => Math.abs(pixels[at + channel] - 255 * value) < 50),
    );
  }
  return (3 * count) / pixels.length;
}

/** The middle of the pixels that differ, as shares of the picture. */
function changeIn(page, before, after) {
  const { width, height } = page.viewportSize();
  const changed = [...before.keys()]
    .filter((at) => Math.abs(before[at] - after[at]) > 30)
    .map((at) => Math.floor(at / 3));
  const mean = (of) => changed.reduce((sum, at) => sum + of(at), 0) / changed.length;
  return {
    count: changed.length,
    x: mean((at) => at % width) / width,
    y: mean((at) => at / width) / height,
  };
}

test('a coarse room is played in while the whole one is on its way, or has failed once', async ({
  page,
}) => {
  const arena = tinyManifest('fine.spz', 0.5);
  arena.look.coarse = { file: 'coarse.spz', bytes: 1000 };
  const held = Promise.withResolvers();
  await page.route('**/fine.spz', (route) => held.resolve(route), { times: 1 });
  const sharpened = open(page, arena);
  const download = await held.promise;
  await page.waitForFunction(() => window.view);
  expect(shareOf(await picture(page), YELLOW)).toBeGreaterThan(0.1);

  await download.fulfill({ status: 503 });
  await sharpened;
  const pixels = await picture(page);
  expect([shareOf(pixels, YELLOW) < 0.01, shareOf(pixels, GREEN) > 0.1]).toEqual([true, true]);
  await expect.poll(() => page.workers().length, 'only the one that sorts is left').toBe(1);
});

test('a load that is cancelled stops its download and its worker', async ({ page }) => {
  const held = Promise.withResolvers();
  await page.route('**/fine.spz', (route) => held.resolve(route));
  const outcome = page.evaluate(
    (arena) => {
      window.cancelling = new AbortController();
      return window
        .openView({ arena, arenaUrl: '/', signal: window.cancelling.signal })
        .catch(({ name }) => name);
    },
    tinyManifest('fine.spz', 0.5),
  );
  await held.promise;
  await page.evaluate(() => window.cancelling.abort());
  expect(await outcome).toBe('AbortError');
  await expect.poll(() => page.workers().length).toBe(0);
});

test('what a wall hides is culled, a budget coarsens the rest, and a distance ends it', async ({
  page,
}) => {
  await open(page, tinyManifest('flat.spz', 0.5));
  const tally = () => page.evaluate(() => window.view.tally());
  const whole = await picture(page);
  const { splats, drawn } = await tally();
  expect(splats[2], 'occluded').toBeGreaterThan(0.5 * 4 * wallAt(0, RED, 1.2).length);
  expect(shareOf(whole, BLUE)).toBeGreaterThan(0.4);

  const coarse = await picture(page, faceOff(), { splatBudget: Math.round(drawn / 2) });
  expect((await tally()).drawn).toBeLessThanOrEqual(Math.round(drawn / 2));
  expect(coarse.equals(whole)).toBe(false);
  for (const colour of [BLUE, GREEN])
    expect(shareOf(coarse, colour)).toBeCloseTo(shareOf(whole, colour), 1);

  // From beyond the wall, which is then cut away or behind the fighters.
  const beyond = faceOff({ first: { z: -3000 }, second: { z: -3000 } });
  expect(shareOf(await picture(page, beyond, { splatBudget: 1_000_000 }), RED)).toBeGreaterThan(
    0.2,
  );
  expect(
    shareOf(await picture(page, beyond, { cullingDistance: 1.5 }), RED),
    'only gloves are red',
  ).toBeLessThan(0.01);
  await page.evaluate(() => window.view.dispose());
  await expect.poll(() => page.workers().length).toBe(0);
});

test('text stays with its fighter or its corner, and each layer and shadow level shows', async ({
  page,
}) => {
  await open(page, tinyManifest('flat.spz', 0.5));
  const moment = faceOff({ first: { pose: 'boxer.jab', phase: 500 } });
  const plain = await picture(page, moment);
  for (const layer of DEBUG_LAYERS.filter((it) => it !== 'userTiming')) {
    expect(
      changeIn(page, plain, await picture(page, moment, { debugLayers: [layer] })).count,
      layer,
    ).toBeGreaterThan(50);
  }
  await picture(page, moment, { debugLayers: ['userTiming'] });
  const stages = await page.evaluate(() =>
    performance.getEntriesByType('measure').map(({ name }) => name),
  );
  expect(stages).toEqual(
    expect.arrayContaining(['frame: bodies', 'frame: occlusion', 'frame: draw']),
  );
  expect((await picture(page, moment, { debugLayers: [] })).equals(plain)).toBe(true);

  const shadowed = new Set([plain.toString('base64')]);
  for (const shadows of ['off', 'blobs', 'low', 'high'])
    shadowed.add((await picture(page, moment, { shadows })).toString('base64'));
  expect(shadowed.size).toBe(5);

  for (const size of [
    { width: 640, height: 360 },
    { width: 300, height: 400 },
  ]) {
    await page.setViewportSize(size);
    await page.evaluate(() => window.view.resize(innerWidth, innerHeight, 1));
    const bare = await picture(page, moment, { names: [], debugLayers: [] });
    const tag = changeIn(page, bare, await picture(page, moment, { names: ['', 'Ω 12'] }));
    expect([tag.x > 0.6, tag.y < 0.45]).toEqual([true, true]);
    const counts = changeIn(
      page,
      bare,
      await picture(page, moment, { names: [], debugLayers: ['cullingCounts'] }),
    );
    expect([counts.x < 0.3, counts.y > 0.3, counts.y < 0.45]).toEqual([true, true, true]);
  }
});
