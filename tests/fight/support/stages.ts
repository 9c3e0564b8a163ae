/** Floors to fight on, from roomy to barely possible. */
import type { ArenaPlay, PlayProp } from '#contracts/arena.ts';

type Corner = [x: number, z: number];

const ring = (corners: Corner[]) => corners.map(([x, z]) => ({ x, z, wall: true }));

export const box = (left: number, near: number, right: number, far: number): Corner[] => [
  [left, near],
  [right, near],
  [right, far],
  [left, far],
];

export function floor(
  outline: Corner[],
  spawns: [Corner, Corner],
  holes: Corner[][] = [],
): ArenaPlay {
  const [[x0, z0], [x1, z1]] = spawns;
  return {
    stage: { outline: ring(outline), holes: holes.map(ring) },
    spawns: [
      { x: x0, z: z0 },
      { x: x1, z: z1 },
    ],
    fighterScale: 1,
  };
}

/** No wall within reach, and the fighters `gap` millimetres apart. */
export const openFloor = (gap: number) =>
  floor(box(-20, -20, 20, 20), [
    [0, 0],
    [gap / 1000, 0],
  ]);

/** The fighters 800 mm apart, and the second `room` millimetres from touching a wall behind. */
export const backToWall = (room: number) =>
  floor(box(-6, -6, 1.05 + room / 1000, 6), [
    [0, 0],
    [0.8, 0],
  ]);

/** A ragged outline of 32 corners round a table, as a real room gives. */
const ragged = Array.from({ length: 32 }, (_, corner): Corner => {
  const angle = (corner / 32) * 2 * Math.PI;
  const radius = 1.9 + 0.35 * Math.sin(corner * 2.4);
  return [+(1.2 * radius * Math.cos(angle)).toFixed(3), +(radius * Math.sin(angle)).toFixed(3)];
});

/** A round prop, 0.85 m tall. */
export const prop = (id: string, [x, z]: Corner, kilograms = 5, radius = 0.22): PlayProp => ({
  id,
  spine: [
    { x, z },
    { x, z },
  ],
  radius,
  height: 0.85,
  kilograms,
});

/** As many as an arena may have, in a ring round the middle of the floor. Every fourth is heavy. */
export const SIXTEEN_PROPS = Array.from({ length: 16 }, (_, index) => {
  const [angle, isHeavy] = [(index / 16) * 2 * Math.PI, index % 4 === 1];
  const radius = isHeavy ? 2.2 : 1.45;
  const at: Corner = [1.2 * radius * Math.cos(angle), radius * Math.sin(angle)];
  return prop(`prop_${index}`, at, isHeavy ? 40 : 1 + index, 0.18);
});

export const STAGES = {
  room: floor(box(-1.6, -1.2, 1.6, 1.2), [
    [-0.8, 0],
    [0.8, 0],
  ]),
  ragged: floor(
    ragged,
    [
      [-0.8, -0.4],
      [0.8, -0.4],
    ],
    [box(-0.3, 0.4, 0.4, 0.9)],
  ),
  corridor: floor(box(-0.28, -2, 0.28, 2), [
    [0, -0.8],
    [0, 0.8],
  ]),
  wedge: floor(
    [
      [-3, 0],
      [2, -0.8],
      [2, 0.8],
    ],
    [
      [0, 0],
      [1.5, 0],
    ],
  ),
  'table between': floor(
    box(-2.2, -1.6, 2.2, 1.6),
    [
      [-1.4, 0],
      [1.4, 0],
    ],
    [box(-0.6, -0.6, 0.6, 0.6)],
  ),
  'round a corner': floor(
    [
      [0, 0],
      [4, 0],
      [4, 1],
      [1, 1],
      [1, 4],
      [0, 4],
    ],
    [
      [3.4, 0.5],
      [0.5, 3.4],
    ],
  ),
};
