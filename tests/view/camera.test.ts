import * as fc from 'fast-check';
import { PerspectiveCamera, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { frameShot, placeCamera } from '#game/view/camera.ts';
import { showFighter } from '#game/view/fighter.ts';
import { loadBody } from './support/bodies.ts';
import { faceOff } from './support/snapshots.ts';

function cameraFor(snapshot, aspect = 16 / 9, scale = 1) {
  const camera = new PerspectiveCamera();
  placeCamera(camera, frameShot(snapshot, aspect), scale);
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
    distance: between(620, 9000),
    radians: between(0, 7),
    first: doing,
    second: doing,
  });
  await fc.assert(
    fc.property(staging, between(0.45, 3.6), between(0.25, 1), (staged, aspect, scale) => {
      const snapshot = faceOff(staged);
      const camera = cameraFor(snapshot, aspect, scale);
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
    (_, step) => frameShot(faceOff({ distance: 620 + 40 * step }), 16 / 9).distance,
  );
  const speeds = distances.slice(1).map((distance, step) => distance - distances[step]);
  const jerks = speeds.slice(1).map((speed, step) => Math.abs(speed - speeds[step]));
  expect(Math.min(...speeds)).toBeGreaterThanOrEqual(0);
  expect(Math.max(...jerks)).toBeLessThan(0.002);
});
