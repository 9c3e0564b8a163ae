/** A prop in flight, frame by frame, while Spark's sort is far behind. */
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import sharp from 'sharp';
import { faceOff } from '#game/modes/staging/face-off.ts';
import { DIRECTION_UNIT } from '#game/sim/snapshot.ts';
import { type Site, servePage } from '#tests/view/support/serve.ts';
import { sheet, tinyManifest, writeSpz } from '#tests/view/support/tiny-arena.ts';

const WIDTH = 640;
const BODIES = ['boxer', 'kicker'].map((base) => ({
  url: `/fighters/${base}.glb`,
  base,
  variant: 0,
}));
const floor = sheet([-1.2, 0, -1], [1.2, 0, 1], [0, 1, 0]);
/** A magenta cube, each of whose sides is a shard. */
const [low, high] = [
  [-0.08, 0.04, -0.68],
  [0.08, 0.2, -0.52],
];
const sides = [0, 1, 2].flatMap((axis) =>
  [low, high].map((end) => sheet(low.with(axis, end[axis]), high.with(axis, end[axis]), [1, 0, 1])),
);

function arenaWithCube() {
  const { play, look, ...rest } = tinyManifest('cube.spz', 0.5);
  const foot = { x: 0, z: -0.6 };
  const shards = sides.map((side, index) => ({
    count: side.length,
    centre: side[side.length >> 1].centre,
    normal: [0, 0, 0].with(index >> 1, 1),
    thickness: 0.01,
  }));
  return {
    ...rest,
    play: {
      ...play,
      props: [{ id: 'cube', spine: [foot, foot], radius: 0.1, height: 0.24, kilograms: 3 }],
    },
    look: { ...look, props: [{ id: 'cube', name: 'Cube', colour: [1, 1, 1], shards }] },
  };
}

const showing = (prop, tick = 0) => ({
  ...faceOff({ distance: 3000 }),
  tick,
  props: [
    {
      status: 'flying',
      since: 0,
      by: 0,
      x: 0,
      y: 1400,
      z: 0,
      headingX: DIRECTION_UNIT,
      headingZ: 0,
      flown: 0,
      ...prop,
    },
  ],
});

/** Of the cube's pixels. */
async function look(page) {
  const pixels = await sharp(await page.screenshot())
    .removeAlpha()
    .raw()
    .toBuffer();
  const [columns, rows] = [[], []];
  for (let at = 0; at < pixels.length; at += 3) {
    if (pixels[at] < 170 || pixels[at + 1] > 70 || pixels[at + 2] < 170) continue;
    columns.push((at / 3) % WIDTH);
    rows.push(Math.floor(at / 3 / WIDTH));
  }
  const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
  return {
    area: columns.length,
    x: mean(columns),
    y: mean(rows),
    width: Math.max(...columns) - Math.min(...columns),
  };
}

async function exact(page, snapshot) {
  await page.evaluate((it) => {
    window.view.draw(it);
    return window.view.settled();
  }, snapshot);
  return look(page);
}

let site: Site;
test.beforeAll(async () => {
  site = await servePage(join(import.meta.dirname, '../view/support/view-page.ts'), {
    '/cube.spz': writeSpz([...floor, ...sides.flat()]),
  });
});
test.afterAll(() => site.close());
test.beforeEach(async ({ page }) => {
  await page.goto(site.url);
  await page.evaluate((it) => window.openView(it), {
    arena: arenaWithCube(),
    arenaUrl: '/',
    bodies: BODIES,
  });
});

test('a flying prop neither lags nor flickers before it is sorted', async ({ page }) => {
  const flight = Array.from({ length: 8 }, (_, flown) => showing({ x: -700 + 200 * flown, flown }));
  const sorted = [];
  for (const snapshot of flight) sorted.push(await exact(page, snapshot));
  expect(sorted.at(-1).x - sorted[0].x).toBeGreaterThan(100);

  for (const [index, snapshot] of flight.entries()) {
    // The frame is drawn before its sort begins, so its order is of the prop where it stood.
    await exact(page, showing({ status: 'standing' }));
    await page.evaluate((it) => window.view.draw(it), snapshot);
    const quick = await look(page);
    expect(Math.hypot(quick.x - sorted[index].x, quick.y - sorted[index].y)).toBeLessThan(3);
    expect(quick.area / sorted[index].area).toBeCloseTo(1, 0.3);
  }
});

test('a broken prop falls apart onto the floor, and a rollback puts it back', async ({ page }) => {
  const standing = await exact(page, showing({ status: 'standing' }));
  const whole = await exact(page, showing({ flown: 5 }));
  const wreck = await exact(page, showing({ status: 'broken', flown: 5 }, 200));
  expect(wreck.width).toBeGreaterThan(2 * whole.width);
  expect(wreck.y).toBeGreaterThan(whole.y + 60);
  const again = await exact(page, showing({ status: 'standing' }));
  expect(Math.hypot(again.x - standing.x, again.y - standing.y)).toBeLessThan(1);
  // Four breaths later, so that the fighters hide the same of it.
  expect(await exact(page, showing({ status: 'broken', flown: 5 }, 880))).toEqual(wreck);
});

test('a whole prop hides a fighter behind it, and its shards do not', async ({ page }) => {
  async function shownOverFighter(status) {
    const [over, beside] = [-1350, 0].map((x) => showing({ status, x, y: 1000, z: 400, flown: 5 }));
    return (await exact(page, over)).area / (await exact(page, beside)).area;
  }
  expect(await shownOverFighter('flying')).toBeGreaterThan(0.8);
  expect(await shownOverFighter('broken')).toBeLessThan(0.6);
});
