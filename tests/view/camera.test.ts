import * as fc from 'fast-check';
import { PerspectiveCamera, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { frameShot, placeCamera } from '#game/view/camera.ts';
import { showFighter } from '#game/view/fighter.ts';
import { loadBody } from './support/bodies.ts';
import { faceOff } from './support/snapshots.ts';

/** A wide floor that ends `gap` metres along +x from the origin. */
function floorEndingAt(gap, fighterScale = 1, wall = true) {
  const corners = [
    [-20, -20],
    [gap, -20],
    [gap, 20],
    [-20, 20],
  ];
  const outline = corners.map(([x, z]) => ({ x: x * fighterScale, z: z * fighterScale, wall }));
  return { stage: { outline }, fighterScale };
}

function cameraFor(snapshot, aspect = 16 / 9, scale = 1, gap = 20) {
  const camera = new PerspectiveCamera();
  placeCamera(camera, frameShot(snapshot, aspect, floorEndingAt(gap, scale)), scale);
  return camera;
}

const between = (min, max) => fc.double({ min, max, noNaN: true });

test('both fighters are wholly in frame, at any distance, angle, scale and aspect', async () => {
  const body = await loadBody('boxer');
  const doing = fc.oneof(
    fc.constantFrom(
      ...['idle', 'lying', 'win', 'sweep', 'hopKick'].map((pose) => ({ pose, phase: 1000 })),
    ),
    fc.record({
      pose: fc.constant('launched'),
      phase: fc.integer({ min: 300, max: 700 }),
      y: fc.nat(1000),
    }),
  );
  const staging = fc.record({
    gap: between(0.5, 4),
    distance: between(620, 9000),
    radians: fc.oneof(between(0, 7), fc.constant(0)),
    first: doing,
    second: doing,
  });
  await fc.assert(
    fc.property(staging, between(0.45, 3.6), between(0.25, 1), (staged, aspect, scale) => {
      const snapshot = faceOff(staged);
      const camera = cameraFor(snapshot, aspect, scale, staged.gap);
      for (const joint of [0, 1].flatMap((side) =>
        Object.values(showFighter(body, snapshot, side)),
      )) {
        const { x, y } = joint.multiplyScalar(scale).project(camera);
        expect(Math.max(Math.abs(x), Math.abs(y))).toBeLessThan(1);
      }
    }),
    { seed: 2, numRuns: 300 },
  );
});

test.each([0, 1, 2.5, Math.PI, 5])(
  'the axis at %f radians is screen-right, and level',
  (radians) => {
    const right = new Vector3(1, 0, 0).transformDirection(
      cameraFor(faceOff({ radians })).matrixWorld,
    );
    expect(right.distanceTo(new Vector3(Math.cos(radians), 0, Math.sin(radians)))).toBeLessThan(
      1e-3,
    );
  },
);

test('at close quarters a fighter fills over half the height, whatever the scale', () => {
  for (const scale of [0.3, 1]) {
    const camera = cameraFor(faceOff({ distance: 1200 }), 16 / 9, scale);
    const [feet, head] = [0, 1.75].map((y) => new Vector3(0, y * scale, 0).project(camera).y);
    expect((head - feet) / 2).toBeGreaterThan(0.55);
  }
});

test('the zoom has no jerk as the fighters part', () => {
  const distances = Array.from(
    { length: 200 },
    (_, step) =>
      frameShot(faceOff({ distance: 620 + 40 * step }), 16 / 9, floorEndingAt(20)).distance,
  );
  const speeds = distances.slice(1).map((distance, step) => distance - distances[step]);
  const jerks = speeds.slice(1).map((speed, step) => Math.abs(speed - speeds[step]));
  expect(Math.min(...speeds)).toBeGreaterThanOrEqual(0);
  expect(Math.max(...jerks)).toBeLessThan(0.002);
});

test.each([0, Math.PI])('near a wall the camera eases round, away from it (axis %f)', (radians) => {
  const gaps = Array.from({ length: 60 }, (_, step) => 3.5 - 0.05 * step);
  const places = gaps.map((gap) => cameraFor(faceOff({ radians }), 16 / 9, 0.5, gap).position.x);
  const moves = places.slice(1).map((x, step) => places[step] - x);
  expect(places[0]).toBeCloseTo(0);
  expect(places.at(-1)).toBeLessThan(-0.5);
  expect(Math.min(...moves)).toBeGreaterThanOrEqual(0);
  expect(Math.max(...moves)).toBeLessThan(0.04);
});

test('at an open edge it stays square-on, since nothing was filmed beyond', () => {
  expect(frameShot(faceOff(), 16 / 9, floorEndingAt(0.5, 1, false)).right.x).toBeCloseTo(1);
});
