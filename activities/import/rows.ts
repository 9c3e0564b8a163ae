/** Splats in memory: one row of floats each, without view-dependent colour. */
import { writeFileSync } from 'node:fs';
import { type ChunkSource, createChunkDataPool } from '@playcanvas/splat-transform';

/** Scales are logarithms and `rot_0` is w, as in a PLY; but opacity runs from 0 to 1. */
export type Rows = Float32Array;

/** In the order of splat-transform's three layers. */
export const FIELDS = [
  ...['x', 'y', 'z'],
  ...['rot_0', 'rot_1', 'rot_2', 'rot_3', 'scale_0', 'scale_1', 'scale_2', 'opacity'],
  ...['f_dc_0', 'f_dc_1', 'f_dc_2'],
];
export const WIDTH = FIELDS.length;
export const ROTATION = FIELDS.indexOf('rot_0');
export const SCALE = FIELDS.indexOf('scale_0');
export const OPACITY = FIELDS.indexOf('opacity');
export const COLOUR = FIELDS.indexOf('f_dc_0');

const LAYERS = [
  { layer: 'position', first: 0, width: ROTATION },
  { layer: 'geometric', first: ROTATION, width: COLOUR - ROTATION },
  { layer: 'color', first: COLOUR, width: WIDTH - COLOUR },
] as const;

/** Keeps a logit finite. */
const MOST_OPAQUE = 1 - 1e-6;

export function countOf(rows: Rows): number {
  return rows.length / WIDTH;
}

export function valueAt(values: Float32Array, index: number): number {
  return values[index] ?? Number.NaN;
}

export function newPool() {
  return createChunkDataPool({ chunkSize: 1 << 16 });
}

export async function rowsOf(source: ChunkSource): Promise<Rows> {
  const { numGaussians, chunkSize, layouts } = source.meta;
  const pool = createChunkDataPool({ chunkSize });
  const rows = new Float32Array(numGaussians * WIDTH);
  for (let start = 0; start < numGaussians; start += chunkSize) {
    const count = Math.min(chunkSize, numGaussians - start);
    const parts = LAYERS.map((part) => {
      const layout = layouts[part.layer];
      if (!layout) throw new Error(`The splats have no ${part.layer} layer`);
      return { ...part, chunk: pool.acquire(part.layer, layout, count) };
    });
    const targets = Object.fromEntries(parts.map(({ layer, chunk }) => [layer, chunk]));
    await source.read({ chunkIndex: start / chunkSize, ...targets });
    for (const { first, width, chunk } of parts) {
      const values = new Float32Array(chunk.data);
      const stride = chunk.stride / values.BYTES_PER_ELEMENT;
      for (let row = 0; row < count; row++) {
        const at = (start + row) * WIDTH + first;
        for (let i = 0; i < width; i++) rows[at + i] = valueAt(values, row * stride + i);
      }
      chunk.release();
    }
  }
  await source.close();
  return rows;
}

/** Moves the rows that pass to the front, in order. `keep` is given a row's first index. */
export function keepRows(rows: Rows, keep: (at: number) => boolean): Rows {
  let end = 0;
  for (let at = 0; at < rows.length; at += WIDTH) {
    if (!keep(at)) continue;
    if (end !== at) rows.copyWithin(end, at, at + WIDTH);
    end += WIDTH;
  }
  return rows.subarray(0, end);
}

/** The PLY that Python reads. Turns the rows' opacities into logits, in place. */
export function writeCanonicalPly(path: string, rows: Rows): void {
  for (let at = OPACITY; at < rows.length; at += WIDTH) {
    const opacity = Math.max(1 - MOST_OPAQUE, Math.min(valueAt(rows, at), MOST_OPAQUE));
    rows[at] = Math.log(opacity / (1 - opacity));
  }
  const properties = FIELDS.map((name) => `property float ${name}\n`).join('');
  const element = `element vertex ${countOf(rows)}\n${properties}`;
  writeFileSync(path, `ply\nformat binary_little_endian 1.0\n${element}end_header\n`);
  writeFileSync(path, rows, { flag: 'a' });
}
