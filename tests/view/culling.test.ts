import * as fc from 'fast-check';
import {
  Box3,
  Euler,
  Frustum,
  Matrix4,
  PerspectiveCamera,
  Plane,
  Quaternion,
  Vector3,
} from 'three';
import { expect, test } from 'vitest';
import { HIDDEN, spendBudget } from '#game/view/culling/budget.ts';
import { Culler, SHOWN } from '#game/view/culling/culler.ts';
import { Sight } from '#game/view/culling/sight.ts';
import { Volume } from '#game/view/culling/volume.ts';

const UP = new Vector3(0, 1, 0);
const STILL = { slack: 0, turn: 0 };

/** Evenly, which fast-check's doubles are not. */
const between = (min, max) =>
  fc.noBias(fc.nat(10_000)).map((it) => min + ((max - min) * it) / 10_000);
const vector = (min, max) =>
  fc.tuple(...[0, 1, 2].map(() => between(min, max))).map((it) => new Vector3(...it));
const span = (min, max, longest) =>
  fc
    .tuple(between(min, max), between(0.05, longest))
    .map(([at, size]) => [at - size / 2, at + size / 2]);

const volumeAt = (centre, size, turn = new Quaternion()) =>
  new Volume(new Box3().setFromCenterAndSize(new Vector3(), size)).place(turn, centre);

function cameraAt(position, turn = new Quaternion(), fov = 45, aspect = 16 / 9) {
  const camera = new PerspectiveCamera(fov, aspect, 0.05, 1000);
  camera.position.copy(position);
  camera.quaternion.copy(turn);
  camera.updateMatrixWorld();
  return camera;
}

/** The plain twin of the depth buffer: one ray against one slab. */
function isStopped(eye, point, { axis, faces, sides, heights }, yaw, solid) {
  const [from, to] = [eye, point].map((it) => it.clone().applyAxisAngle(UP, -yaw));
  return faces.every((face) => {
    const share =
      (face - from.getComponent(axis)) / (to.getComponent(axis) - from.getComponent(axis));
    const hit = from.clone().lerp(to, share);
    const isWithin = (value, [least, most]) => value >= least && value <= most;
    const isDrawn = !solid || solid.distanceToPoint(eye.clone().lerp(point, share)) <= 0;
    return (
      isDrawn &&
      isWithin(share, [0, 1]) &&
      isWithin(hit.getComponent(2 - axis), sides) &&
      isWithin(hit.y, heights)
    );
  });
}

/** Corners, the middles of edges and faces, and the centre. */
const pointsOf = ({ obb }) =>
  Array.from({ length: 27 }, (_, at) =>
    new Vector3((at % 3) - 1, (Math.floor(at / 3) % 3) - 1, Math.floor(at / 9) - 1)
      .multiply(obb.halfSize)
      .applyMatrix3(obb.rotation)
      .add(obb.center),
  );

test('culling never drops anything that can be seen, from anywhere within its leeway', () => {
  const turn = vector(-3.2, 3.2).map((it) =>
    new Quaternion().setFromEuler(new Euler().setFromVector3(it)),
  );
  const volumes = fc.array(fc.tuple(vector(-9, 9), vector(0.02, 1.5), turn), {
    minLength: 40,
    maxLength: 60,
  });
  const scenes = fc.record({
    fixed: volumes,
    moving: volumes,
    occluders: fc.array(
      fc.record({
        axis: fc.constantFrom(0, 2),
        faces: span(-5, 5, 0.5),
        sides: span(-4, 4, 16),
        heights: span(-2, 2, 12),
      }),
      { minLength: 4, maxLength: 10 },
    ),
    yaw: between(-1, 1),
    solid: fc.option(fc.tuple(between(0, 6.3), between(-6, 3)), { freq: 2 }),
    eye: vector(-2, 2),
    turn,
    fov: between(20, 80),
    aspect: between(0.5, 2.4),
    distance: between(5, 30),
    leeway: fc.oneof(
      fc.constant(STILL),
      fc.record({ slack: between(0, 0.4), turn: between(0, 0.4) }),
    ),
    strays: fc.array(fc.tuple(vector(-1, 1), vector(-1, 1)), { minLength: 4, maxLength: 4 }),
  });
  const culledBy = [0, 0, 0, 0];
  fc.assert(
    fc.property(
      scenes,
      ({ occluders, yaw, eye, fov, aspect, distance, leeway, strays, ...scene }) => {
        const [fixed, moving] = [scene.fixed, scene.moving].map((all) =>
          all.map((it) => volumeAt(...it)),
        );
        const solid =
          scene.solid &&
          new Plane(new Vector3(1, 0, 0).applyAxisAngle(UP, scene.solid[0]), scene.solid[1]);
        const culler = new Culler(fixed, moving, occluders, yaw);
        culler.cull(
          new Sight().take(cameraAt(eye, scene.turn, fov, aspect), leeway, distance),
          solid,
        );
        for (const verdict of culler.verdicts) culledBy[verdict]++;

        for (const [step, axis] of strays) {
          const turned = new Quaternion()
            .setFromAxisAngle(axis.clone().normalize(), leeway.turn)
            .multiply(scene.turn);
          const camera = cameraAt(
            step.clone().setLength(leeway.slack).add(eye),
            turned,
            fov,
            aspect,
          );
          const frustum = new Frustum().setFromProjectionMatrix(
            new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse),
          );
          const isSeen = (point) =>
            frustum.containsPoint(point) &&
            point.distanceTo(camera.position) < distance &&
            !occluders.some((it) => isStopped(camera.position, point, it, yaw, solid));
          const dropped = culler.volumes.filter(
            (it, at) => culler.verdicts[at] !== SHOWN && pointsOf(it).some(isSeen),
          );
          expect(dropped).toEqual([]);
        }
      },
    ),
    { numRuns: 600 },
  );
  expect(Math.min(...culledBy), 'each pass has had something to cull').toBeGreaterThan(200);
});

test('each pass culls what is its own, and a wall that may be cut away hides nothing', () => {
  const wall = { axis: 2, faces: [-3.2, -3], sides: [-2, 2], heights: [-2, 2] };
  const places = {
    behindTheCamera: [0, 0, 5],
    tooFar: [0, 9, -40],
    aside: [6, 0, -2],
    hidden: [0, 0, -6],
    before: [0, 0, -2],
    beside: [4.5, 0, -6.5],
  };
  const volumes = Object.values(places).map((it) =>
    volumeAt(new Vector3(...it), new Vector3(0.5, 0.5, 0.5)),
  );
  const culler = new Culler(volumes, [], [wall], 0);
  const sight = new Sight().take(cameraAt(new Vector3()), STILL, 30);
  culler.cull(sight, null);
  expect([...culler.verdicts]).toEqual([0, 0, 1, 2, SHOWN, SHOWN]);
  culler.cull(sight, new Plane(new Vector3(0, 0, 1), 4));
  expect(culler.verdicts[3]).toBe(SHOWN);
});

test('all three volumes follow a transform', () => {
  const volume = new Volume(new Box3(new Vector3(1, 0, 0), new Vector3(3, 1, 1)));
  volume.place(new Quaternion().setFromAxisAngle(UP, Math.PI / 2), new Vector3(0, 5, 0));
  const near = (...values) => values.map((it) => expect.closeTo(it));
  expect([...volume.box.min, ...volume.box.max]).toEqual(near(0, 5, -3, 1, 6, -1));
  expect([...volume.sphere.center, volume.sphere.radius]).toEqual(
    near(0.5, 5.5, -2, Math.sqrt(1.5)),
  );
  expect([-2.9, -3.1].map((z) => volume.obb.containsPoint(new Vector3(0.5, 5.5, z)))).toEqual([
    true,
    false,
  ]);
});

test('the splat budget is kept by coarsening what looks smallest, and is not spent on what is hidden', () => {
  const levelsWithin = (budget) => {
    const spans = Float32Array.of(0.8, 0.1, 0.01, 0, 0.9);
    const counts = Uint32Array.from([...spans].flatMap(() => [900, 300, 90]));
    const levels = Uint8Array.of(0, 0, 0, 0, HIDDEN);
    return [spendBudget({ counts, spans, levels }, budget), ...levels];
  };
  expect(levelsWithin(3000)).toEqual([2790, 0, 0, 0, 2, HIDDEN]);
  expect(levelsWithin(1400)).toEqual([1380, 0, 1, 2, 2, HIDDEN]);
  expect(levelsWithin(10)).toEqual([360, 2, 2, 2, 2, HIDDEN]);
});
