/** A few thousand splats in flat, pure colours, so that a pixel says what it shows. */
import { gzipSync } from 'node:zlib';
import { ARENA_VERSION, type ArenaManifest } from '#contracts/arena.ts';

type Triple = [number, number, number];

export interface Splat {
  centre: Triple;
  scales: Triple;
  colour: Triple;
}

const SPACING = 0.04;
const THINNESS = 0.002;

/** An opaque rectangle between two corners that share one coordinate. */
export function sheet(from: Triple, to: Triple, colour: Triple): Splat[] {
  const steps = (axis: 0 | 1 | 2) =>
    Array.from(
      { length: Math.round((to[axis] - from[axis]) / SPACING) + 1 },
      (_, step) => from[axis] + step * SPACING,
    );
  const scales = from.map((low, axis) => (low === to[axis] ? THINNESS : 0.75 * SPACING)) as Triple;
  return steps(0).flatMap((x) =>
    steps(1).flatMap((y) => steps(2).map((z): Splat => ({ centre: [x, y, z], scales, colour }))),
  );
}

/** SPZ 3, for opaque splats that lie along the axes. */
export function writeSpz(splats: Splat[]): Uint8Array {
  const FRACTION_BITS = 12;
  const SH_BASIS = 0.28209479;
  const header = Buffer.alloc(16);
  header.write('NGSP');
  header.writeUInt32LE(3, 4);
  header.writeUInt32LE(splats.length, 8);
  header.writeUInt8(FRACTION_BITS, 13);
  const fixed = (metres: number) =>
    [0, 8, 16].map((shift) => (Math.round(metres * 2 ** FRACTION_BITS) >> shift) & 255);
  const columns = [
    splats.flatMap(({ centre }) => centre.flatMap(fixed)),
    splats.map(() => 255),
    splats.flatMap(({ colour }) =>
      colour.map((it) => 255 * (0.5 + (0.15 * (it - 0.5)) / SH_BASIS)),
    ),
    splats.flatMap(({ scales }) => scales.map((it) => 16 * (Math.log(it) + 10))),
    splats.flatMap(() => [0, 0, 0, 0xc0]),
  ];
  return gzipSync(Buffer.concat([header, ...columns.map((it) => Buffer.from(it.map(Math.round)))]));
}

export function tinyManifest(file: string, fighterScale: number): ArenaManifest {
  const corner = (x: number, z: number) => ({ x, z, wall: false });
  return {
    version: ARENA_VERSION,
    play: {
      stage: { outline: [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)], holes: [] },
      spawns: [
        { x: -0.5, z: 0 },
        { x: 0.5, z: 0 },
      ],
      fighterScale,
    },
    look: {
      splats: { file, count: 5000, bytes: 10_000 },
      cover: 'cover.jpg',
      light: {
        sky: [0.8, 0.8, 0.8],
        ground: [0.5, 0.5, 0.5],
        key: [1, 1, 1],
        keyDirection: [0, 1, 0],
        backdrop: [0, 0, 0.4],
      },
      capturePath: [],
    },
  };
}
