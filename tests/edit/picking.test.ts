import { Matrix4, PerspectiveCamera, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { Projection } from '#game/editor/picking.ts';

/** In the middle of the picture: a thing, its own back, and the wall behind. Then one to the left. */
const centres = Float32Array.of(0, 1, -2, 0, 1, -2.2, 0, 1, -4, -1, 1, -2);
const cloud = { count: 4, centres, radii: new Float32Array(4).fill(0.05) };
const camera = new PerspectiveCamera(90, 1).translateY(1);
camera.updateMatrixWorld();
const LENS = {
  toClip: camera.projectionMatrix.clone().multiply(camera.matrixWorldInverse),
  toArena: new Matrix4(),
  width: 200,
  height: 200,
  focal: 100,
  front: new Vector3(0, 0, 1),
  ceiling: 10,
};
const [from, to] = [
  { x: 90, y: 90 },
  { x: 110, y: 110 },
];
const view = (lens = {}, hidden = [0, 0, 0, 0]) =>
  new Projection(cloud, { ...LENS, ...lens }, Uint8Array.from(hidden));

test('a box takes the first thing, or all through', () => {
  expect([...view().inBox(from, to, false)]).toEqual([1, 1, 0, 0]);
  expect([...view().inBox(to, from, true)]).toEqual([1, 1, 1, 0]);
});

test('a brush takes what it has passed over, however fast it moved', () => {
  expect([...view().underBrush({ x: 10, y: 100 }, { x: 80, y: 100 }, 5, false)]).toEqual([
    0, 0, 0, 1,
  ]);
});

test('what is erased or cut away hides nothing, and is not picked', () => {
  expect([...view({}, [1, 1, 0, 0]).inBox(from, to, false)]).toEqual([0, 0, 1, 0]);
  expect([...view({ front: new Vector3(0, 1, -3) }).inBox(from, to, true)]).toEqual([0, 0, 1, 0]);
});
