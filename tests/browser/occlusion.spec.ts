import { join } from 'node:path';
import { expect, type Page, test } from '@playwright/test';
import sharp from 'sharp';
import { PerspectiveCamera, Vector3 } from 'three';
import { COVERAGE_CELLS } from '#contracts/arena.ts';
import { faceOff } from '#game/modes/staging/face-off.ts';
import type { Snapshot } from '#game/sim/snapshot.ts';
import { frameShot } from '#game/view/camera/director.ts';
import { placeCamera } from '#game/view/camera/shot.ts';
import { showFighters } from '#game/view/fighter.ts';
import { FIRST_ORBIT } from '#game/view/orbit.ts';
import { loadRing, surfaceOf } from '#tests/view/support/bodies.ts';
import { type Site, servePage } from '#tests/view/support/serve.ts';
import { type Splat, sheet, tinyManifest, writeSpz } from '#tests/view/support/tiny-arena.ts';

const [WIDTH, HEIGHT] = [640, 360];
const SCALE = 0.5;
const BODIES = [
  { url: '/fighters/boxer.glb', base: 'boxer', variant: 0 },
  { url: '/fighters/kicker.glb', base: 'kicker', variant: 0 },
] as const;

// In arena metres. The first fighter stands at x = -0.5, and the camera looks along -z.
const STRIPE_Z = -0.6;
const floor = sheet([-1.2, 0, -1], [1.2, 0, 1], [0, 1, 0]).map((splat): Splat => {
  const onStripe = Math.abs(splat.centre[2] - STRIPE_Z) < 0.1;
  return onStripe ? { ...splat, colour: [1, 1, 0] } : splat;
});
const cabinet = sheet([-0.9, 0.04, 0], [-0.1, 0.44, 0], [1, 0, 1]);
const wall = sheet([-1.2, 0.04, 0.6], [1.2, 1.2, 0.6], [1, 0, 1]);

type Colour = [number, number, number];
const isFurniture = ([r, g, b]: Colour) => r > 215 && g < 40 && b > 215;
const isFloor = ([r, g, b]: Colour) => r < 12 && g > 70 && b < 12;

const shareOfFurniture = ({ pixels }: { pixels: Buffer }) => {
  let count = 0;
  for (let i = 0; i < pixels.length; i += 3) {
    count += Number(isFurniture([...pixels.subarray(i, i + 3)] as Colour));
  }
  return count / (WIDTH * HEIGHT);
};

let site: Site;
test.beforeAll(async () => {
  site = await servePage(join(import.meta.dirname, '../view/support/view-page.ts'), {
    '/bare.spz': writeSpz(floor),
    '/cabinet.spz': writeSpz([...floor, ...cabinet]),
    '/wall.spz': writeSpz([...floor, ...wall]),
    '/text.spz': Buffer.from('These are not splats.'),
  });
});
test.afterAll(() => site.close());

async function open(page: Page, file: string, bodies: unknown = BODIES) {
  await page.goto(site.url);
  const options = { arena: tinyManifest(file, SCALE), arenaUrl: '/', bodies };
  return page.evaluate((it) => window.openView(it), options);
}

const pixelsOf = async (page: Page) =>
  sharp(await page.screenshot())
    .removeAlpha()
    .raw()
    .toBuffer();

/** Draws a snapshot. Points that the picture is asked about are in metres at fighter scale. */
async function picture(page: Page, snapshot: Snapshot) {
  await page.evaluate((it) => {
    window.view.draw(it);
    return window.view.settled();
  }, snapshot);
  const pixels = await pixelsOf(page);
  const camera = new PerspectiveCamera();
  const bodies = showFighters(await loadRing('boxer', 'kicker'), snapshot);
  const { play } = tinyManifest('', SCALE);
  placeCamera(camera, frameShot(snapshot, bodies, WIDTH / HEIGHT, play), SCALE);
  const pixelOf = (point: Vector3) => {
    const { x, y } = point.clone().multiplyScalar(SCALE).project(camera);
    return { column: Math.floor(((1 + x) * WIDTH) / 2), row: Math.floor(((1 - y) * HEIGHT) / 2) };
  };
  const colourOf = ({ column, row }: { column: number; row: number }) => {
    const start = 3 * (row * WIDTH + column);
    return [...pixels.subarray(start, start + 3)] as Colour;
  };
  return { bodies, pixels, pixelOf, colourOf, at: (point: Vector3) => colourOf(pixelOf(point)) };
}

const standingAt = (z: number) => faceOff({ first: { z }, second: { z } });

test('furniture hides a fighter behind it, and not one in front of it', async ({ page }) => {
  await open(page, 'cabinet.spz');
  const ring = await loadRing('boxer', 'kicker');

  const behind = await picture(page, standingAt(-700));
  const [hidden] = showFighters(ring, standingAt(-700));
  for (const joint of [hidden.calf_l, hidden.calf_r, hidden.foot_l, hidden.foot_r]) {
    expect(isFurniture(behind.at(joint))).toBe(true);
  }
  const [red, , blue] = behind.at(hidden.head);
  expect(red, 'his face shows above it').toBeGreaterThan(blue + 20);

  const inFront = await picture(page, standingAt(500));
  const [seen] = showFighters(ring, standingAt(500));
  for (const knee of [seen.calf_l, seen.calf_r]) {
    const [r, g, b] = inFront.at(knee);
    expect([r > g, g > b], 'a knee is the colour of skin').toEqual([true, true]);
  }
  const betweenKnees = seen.calf_l.clone().lerp(seen.calf_r, 0.5);
  expect(isFurniture(inFront.at(betweenKnees))).toBe(true);
});

test('low furniture opens round a fighter who lies or crouches behind it', async ({ page }) => {
  await open(page, 'cabinet.spz');
  const whole = shareOfFurniture(await picture(page, standingAt(-400)));
  for (const pose of ['lying', 'crouch'] as const) {
    const staged = faceOff({ first: { x: -700, z: -400, pose }, second: { z: -400 } });
    const { bodies, at, pixels } = await picture(page, staged);
    for (const joint of [bodies[0].head, bodies[0].spine_02]) {
      expect(isFurniture(at(joint)), pose).toBe(false);
    }
    expect(shareOfFurniture({ pixels }), 'the rest of it stands').toBeGreaterThan(0.2 * whole);
  }
});

test('furniture hides a spark behind it', async ({ page }) => {
  await open(page, 'cabinet.spz');
  const colourAtSpark = async (y: number) => {
    const impact = { tick: 0, kind: 'block', victim: 1, damage: 0, x: -900, y, z: -1200 } as const;
    const { at } = await picture(page, { ...standingAt(-1200), impacts: [impact] });
    return at(new Vector3(-1.02, y / 1000, -0.9));
  };
  expect(isFurniture(await colourAtSpark(300))).toBe(true);
  expect((await colourAtSpark(1500))[2], 'above it, the spark is blue').toBeGreaterThan(230);
});

test('feet stand on the floor, whole, in their own shadows', async ({ page }) => {
  await open(page, 'bare.spz');
  const snapshot = faceOff({ first: { pose: 'intro' }, second: { pose: 'intro' } });
  const { pixelOf, colourOf, at } = await picture(page, snapshot);

  // The stripe is painted where the plane y = 0 has it, so splats and fighters share that plane.
  const redAt = (z: number) => at(new Vector3(0, 0, z / SCALE))[0];
  expect(redAt(STRIPE_Z)).toBeGreaterThan(150);
  expect(Math.max(redAt(STRIPE_Z - 0.2), redAt(STRIPE_Z + 0.2))).toBeLessThan(50);

  for (const side of [0, 1] as const) {
    const ring = await loadRing('boxer', 'kicker');
    showFighters(ring, snapshot);
    const sole = surfaceOf(ring.bodies[side]).reduce((a, b) =>
      pixelOf(b).row > pixelOf(a).row ? b : a,
    );
    const ground = pixelOf(sole.setY(0));
    let row = HEIGHT - 1;
    while (row > 0 && isFloor(colourOf({ ...ground, row }))) row--;
    expect(Math.abs(row - ground.row), 'pixels from sole to floor').toBeLessThanOrEqual(2);
    expect(colourOf({ ...ground, row: ground.row + 2 })[1]).toBeLessThan(225);
  }
  expect(at(new Vector3(0, 0, 0.3))[1], 'the floor between them is lit').toBeGreaterThan(245);
});

test('a wall is cut away from in front of the fighters, and stands behind them', async ({
  page,
}) => {
  await open(page, 'wall.spz');
  const throughWall = await picture(page, faceOff());
  expect(shareOfFurniture(throughWall)).toBe(0);
  expect(throughWall.colourOf({ column: WIDTH / 2, row: 5 }), 'backdrop').toEqual([0, 0, 102]);
  expect(shareOfFurniture(await picture(page, faceOff({ radians: Math.PI })))).toBeGreaterThan(0.3);
});

test('furniture fades from the side that nobody filmed, and the floor stays', async ({ page }) => {
  const arena = tinyManifest('cabinet.spz', SCALE);
  // The half of the plan with the cabinet was filmed from +z, and the other half from -z.
  const cells = Array.from({ length: COVERAGE_CELLS ** 2 }, (_, cell) =>
    cell < COVERAGE_CELLS ** 2 / 2 ? [128, 128, 0] : [128, 128, 255],
  );
  arena.look.coverage = {
    corner: { x: -2, z: 2 },
    across: { x: 0, z: -4 },
    down: { x: 4, z: 0 },
    height: 2,
    doubts: Buffer.from(cells.flat()).toString('base64'),
  };
  await page.goto(site.url);
  await page.evaluate((it) => window.openView(it), { arena, arenaUrl: '/', bodies: BODIES });
  expect(shareOfFurniture(await picture(page, standingAt(500)))).toBeGreaterThan(0.02);

  const fromBehind = faceOff({ radians: Math.PI, first: { z: -500 }, second: { z: -500 } });
  const faded = await picture(page, fromBehind);
  expect(shareOfFurniture(faded)).toBe(0);
  expect(isFloor(faded.at(new Vector3(0, 0, 0.3)))).toBe(true);
  await open(page, 'cabinet.spz');
  expect(shareOfFurniture(await picture(page, fromBehind))).toBeGreaterThan(0.02);
});

test('a snapshot gives one picture, whatever was drawn before', async ({ page }) => {
  await open(page, 'cabinet.spz');
  const impact = { tick: 40, kind: 'hit', victim: 1, damage: 9, x: 0, y: 1400, z: 0 } as const;
  const quiet = {
    ...faceOff({ distance: 1000, first: { pose: 'boxer.jab', phase: 1000 } }),
    tick: 42,
  };
  const struck = { ...quiet, impacts: [impact] };
  const first = await picture(page, struck);
  expect(first.pixels.equals((await picture(page, quiet)).pixels)).toBe(false);
  await picture(page, faceOff({ radians: 2 }));
  expect(first.pixels.equals((await picture(page, struck)).pixels)).toBe(true);
});

test('shake can be turned off', async ({ page }) => {
  await open(page, 'cabinet.spz');
  const impact = { tick: 0, kind: 'throw', victim: 1, damage: 35, x: 0, y: 1400, z: 0 } as const;
  const leftEdge = async (snapshot: Snapshot) => {
    const { colourOf } = await picture(page, snapshot);
    return Array.from({ length: HEIGHT }, (_, row) => colourOf({ column: 70, row }));
  };
  const steady = await leftEdge(faceOff());
  expect(await leftEdge({ ...faceOff(), impacts: [impact] })).not.toEqual(steady);
  await page.evaluate(() => window.view.configure({ shake: false }));
  expect(await leftEdge({ ...faceOff(), impacts: [impact] })).toEqual(steady);
});

test('an empty room is looked around, and takes fighters without loading again', async ({
  page,
}) => {
  await open(page, 'cabinet.spz');
  const expected = (await picture(page, faceOff())).pixels;
  const lookAround = async (turn: number) => {
    await page.evaluate(
      (orbit) => {
        window.view.lookAround(orbit);
        return window.view.settled();
      },
      { ...FIRST_ORBIT, turn },
    );
    return pixelsOf(page);
  };
  const emptied = await lookAround(0);

  await page.goto(site.url);
  const arena = tinyManifest('cabinet.spz', SCALE);
  await page.evaluate((it) => window.openView(it), { arena, arenaUrl: '/' });
  expect((await lookAround(2)).equals(emptied)).toBe(false);
  expect((await lookAround(0)).equals(emptied)).toBe(true);

  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(new URL(request.url()).pathname));
  const setBodies = (bodies: readonly unknown[]) =>
    page.evaluate((it) => window.view.setBodies(it), bodies);
  await setBodies(BODIES.toReversed());
  expect((await picture(page, faceOff())).pixels.equals(expected)).toBe(false);
  await setBodies(BODIES);
  await expect(setBodies([BODIES[1], { ...BODIES[0], url: '/gone.glb' }])).rejects.toThrow('404');
  expect((await picture(page, faceOff())).pixels.equals(expected)).toBe(true);
  expect(fetched.toSorted()).toEqual(['/fighters/boxer.glb', '/fighters/kicker.glb', '/gone.glb']);
});

test('a lost context is reported once, and nothing waits on it for ever', async ({ page }) => {
  const errors: Error[] = [];
  page.on('pageerror', (error) => errors.push(error));
  await open(page, 'cabinet.spz');
  await page.evaluate(async (snapshot) => {
    window.view.draw(snapshot);
    const interrupted = window.view.settled();
    const gl = document.querySelector('canvas')?.getContext('webgl2');
    gl?.getExtension('WEBGL_lose_context')?.loseContext();
    await interrupted;
    window.view.draw(snapshot);
    await window.view.settled();
  }, faceOff());
  await expect.poll(() => page.evaluate(() => window.losses)).toBe(1);
  await page.evaluate(() => window.view.dispose());
  expect(errors).toEqual([]);
});

test('frames are skipped while the GPU is behind', async ({ page }) => {
  await open(page, 'bare.spz');
  await picture(page, faceOff());
  const fences = await page.evaluate((snapshot) => {
    const { fenceSync } = WebGL2RenderingContext.prototype;
    let count = 0;
    WebGL2RenderingContext.prototype.fenceSync = function (...given) {
      count++;
      return fenceSync.apply(this, given);
    };
    for (let tick = 0; tick < 500; tick++) window.view.draw({ ...snapshot, tick });
    return count;
  }, faceOff());
  expect(fences).toBeGreaterThanOrEqual(1);
  expect(fences).toBeLessThanOrEqual(3);
});

test('progress rises to one, and a canvas serves another view once one is disposed of', async ({
  page,
}) => {
  const errors: Error[] = [];
  page.on('pageerror', (error) => errors.push(error));
  const reports = await open(page, 'cabinet.spz');
  expect(reports).toEqual(reports.toSorted((a, b) => a - b));
  expect(reports.at(-1)).toBe(1);

  const options = { arena: tinyManifest('bare.spz', SCALE), arenaUrl: '/', bodies: BODIES };
  await page.evaluate(
    async ([snapshot, next]) => {
      window.view.draw(snapshot);
      const interrupted = window.view.settled();
      window.view.dispose();
      await interrupted;
      await window.openView(next);
    },
    [faceOff(), options] as const,
  );
  expect(isFloor((await picture(page, faceOff())).at(new Vector3(0, 0, 0.3)))).toBe(true);
  expect(errors).toEqual([]);
});

test('a file that fails to load is named, and so is a lack of WebGL2', async ({ page }) => {
  await expect(open(page, 'gone.spz')).rejects.toThrow(
    'Could not load the room from /gone.spz: the server answered 404',
  );
  await expect(open(page, 'text.spz')).rejects.toThrow('Could not load the room from /text.spz');
  await expect(
    open(page, 'bare.spz', [BODIES[0], { url: '/text.spz', base: 'boxer', variant: 0 }]),
  ).rejects.toThrow('Could not load a fighter from /text.spz');
  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await expect(open(page, 'bare.spz')).rejects.toThrow('needs WebGL2');
});
