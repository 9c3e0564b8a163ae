import { Box3, Color, Quaternion, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { chunkCloud, SPLAT_REACH } from '#game/view/loading/chunks.ts';
import { cloudOf } from '#game/view/loading/cloud.ts';
import { findOccluders } from '#game/view/loading/occluders.ts';
import { placementOf } from '#game/view/loading/placement.ts';
import { sheet } from './support/tiny-arena.ts';

const UP = new Vector3(0, 1, 0);
const GREY = [0.5, 0.5, 0.5];
const YAW = 0.4;

/** Three sheets deep, as a trained wall is. */
const wall = ([x, y], [toX, toY]) =>
  [-0.02, 0, 0.02].flatMap((z) => sheet([x, y, 2 + z], [toX, toY, 2 + z], GREY));
const floor = sheet([-3, 0, -2], [3, 0, 2], GREY);
const withDoor = [...wall([-3, 0], [0, 2.6]), ...wall([1, 0], [3, 2.6]), ...wall([0, 2], [1, 2.6])];

const visitorOf =
  (splats, opacity = 1, turn = new Quaternion().setFromAxisAngle(UP, YAW)) =>
  (visit) => {
    for (const { centre, scales } of splats) {
      visit(
        new Vector3(...centre).applyQuaternion(turn),
        new Vector3(...scales),
        opacity,
        new Color(),
        turn,
      );
    }
  };
const cloudFrom = (splats, opacity) => cloudOf(splats.length, visitorOf(splats, opacity));
const occludersOf = (splats, opacity) =>
  findOccluders(cloudFrom(splats, opacity), Uint32Array.from(splats.keys()));

test('a room is turned so that its walls lie along the axes', () => {
  const splats = [...withDoor, ...floor];
  const { yaw, centres } = cloudFrom(splats);
  expect(yaw).toBeCloseTo(YAW, 3);
  expect([...centres.subarray(0, 3)]).toEqual(splats[0].centre.map((it) => expect.closeTo(it, 3)));
});

test('every splat is in one chunk, whose box holds all that it draws, and the shards come first', () => {
  const broad = { centre: [0, 1, 0], scales: [2, 2, 2], colour: GREY };
  const lost = {
    centre: [Number.POSITIVE_INFINITY, 0, 0],
    scales: [0.01, 0.01, 0.01],
    colour: GREY,
  };
  const prop = sheet([0, 0.5, 0], [0.36, 0.5, 0.36], GREY);
  const splats = [lost, ...withDoor, broad, ...floor, ...prop];
  const { order, shards, chunks } = chunkCloud(cloudFrom(splats), [60, 40]);

  expect([...order].sort((a, b) => a - b)).toEqual([...splats.keys()].slice(1));
  expect([...order.subarray(0, 100)]).toEqual([...splats.keys()].slice(-100));
  let next = 0;
  for (const { start, count, min, max } of [...shards, ...chunks]) {
    expect(start).toBe(next);
    next += count;
    const box = new Box3(new Vector3(...min), new Vector3(...max)).expandByScalar(0.002);
    const sticksOut = ({ centre, scales }) =>
      !box.containsBox(
        new Box3().setFromCenterAndSize(
          new Vector3(...centre),
          new Vector3(...scales).multiplyScalar(2 * SPLAT_REACH),
        ),
      );
    expect(Array.from(order.subarray(start, next), (at) => splats[at]).filter(sticksOut)).toEqual(
      [],
    );
  }
  expect(next).toBe(order.length);
  expect(chunks.filter(({ min, max }) => max[0] - min[0] > 3).map(({ count }) => count)).toEqual([
    1,
  ]);
});

test('a file with fewer splats than its props is refused', () => {
  expect(() => chunkCloud(cloudFrom(floor), [floor.length + 1])).toThrow(
    'fewer splats than its props',
  );
});

test('occluders cover most of a wall, and none of its door or of what is beyond its edges', () => {
  const occluders = occludersOf([...withDoor, ...floor]);
  const isCovered = (x, y) =>
    occluders.some(
      ({ sides, heights }) => x > sides[0] && x < sides[1] && y > heights[0] && y < heights[1],
    );
  for (const { axis, faces } of occluders)
    expect([axis, faces[0] < 2, faces[1] > 2]).toEqual([2, true, true]);
  expect([
    isCovered(-2.8, 0.2),
    isCovered(-0.2, 1),
    isCovered(2.8, 2.4),
    isCovered(0.5, 2.3),
  ]).not.toContain(false);
  expect([
    isCovered(0.08, 1),
    isCovered(0.92, 1),
    isCovered(0.5, 1.92),
    isCovered(3.08, 1),
    isCovered(2, 2.68),
  ]).not.toContain(true);
});

test('a curtain that lets light through is no occluder, and nor is nothing', () => {
  expect(occludersOf([...withDoor, ...floor], 0.2)).toEqual([]);
  expect(occludersOf([])).toEqual([]);
});

test.each([
  ['+y', 0],
  ['-y', Math.PI],
  ['+z', Math.PI / 2],
])('a scan whose up is %s is stood on its floor', (up, radians) => {
  const splats = [...withDoor, ...floor].map((it) => ({
    ...it,
    centre: it.centre.map((at) => 7 * at + 30),
  }));
  const turn = new Quaternion().setFromAxisAngle(new Vector3(1, 0, 0), radians);
  const placement = placementOf(splats.length, visitorOf(splats, 1, turn), up);
  const heightOf = (y) =>
    new Vector3(30, 7 * y + 30, 30).applyQuaternion(turn).applyMatrix4(placement).y;
  expect([heightOf(0), heightOf(2.6)]).toEqual([expect.closeTo(0), expect.closeTo(2.8, 0)]);
});
