/** Plain and compressed PLY. splat-transform decodes the rows, behind a header that it accepts. */
import { readPly } from '@playcanvas/splat-transform';
import { Bytes } from '../bytes.ts';
import {
  checkClaimedCount,
  damaged,
  notASplat,
  plainPly,
  truncated,
  unpacksPastLimit,
  unsupported,
} from '../refusals.ts';
import { COLOUR, countOf, FIELDS, newPool, type Rows, rowsOf, valueAt, WIDTH } from '../rows.ts';
import { spill } from '../unpack.ts';
import {
  MOST_HEADER_BYTES,
  type PlyElement,
  type PlyHeader,
  type PlyProperty,
  parsePlyHeader,
  rowBytes,
  writePlyHeader,
} from './ply-header.ts';
import { packTextRows } from './ply-text.ts';
import type { Reading, Scene } from './reading.ts';

const SH_DC = 0.28209479177387814;
const RGB = ['red', 'green', 'blue'];
const UNUSED = 'unused';

/** In metres, a float is good to a millimetre this far out. */
const FAR_FROM_ORIGIN = 1e4;

export async function readPlyFile(file: Bytes, reading: Reading): Promise<Scene> {
  const { length, ...header } = parsePlyHeader(file.slice(0, MOST_HEADER_BYTES).whole());
  const vertex = header.elements.find(({ name }) => name === 'vertex');
  if (!vertex) throw notASplat();
  const isCompressed = vertex.properties.some(({ name }) => name === 'packed_position');
  const fields = isCompressed ? null : splatFields(header, vertex);
  checkClaimedCount(vertex.count, reading.limits);

  const before = header.elements.slice(0, header.elements.indexOf(vertex));
  if ([...before, vertex].some(({ hasLists, count }) => hasLists && count > 0)) {
    throw unsupported('a PLY with lists among its splats');
  }
  const body = file.slice(length);
  if (header.encoding !== 'ascii' && body.size < bytesOf(header.elements)) throw truncated();
  if (!fields) {
    const elements = [...before, vertex];
    return { format: 'compressed PLY', rows: await decode({ ...header, elements }, body) };
  }

  const element = { ...vertex, properties: fields.properties };
  const rows =
    header.encoding === 'ascii'
      ? await decodeText(element, before, body, reading)
      : await decodePlain(header.encoding, element, body.slice(bytesOf(before)));
  if (fields.whiteAt) convertRgb(rows, fields.whiteAt);
  return { format: 'PLY', rows };
}

function bytesOf(elements: PlyElement[]): number {
  return elements.reduce((sum, { count, properties }) => sum + count * rowBytes(properties), 0);
}

/** The properties under their usual names. `whiteAt` is set where the colours are plain RGB. */
function splatFields(header: PlyHeader, vertex: PlyElement) {
  // CloudCompare, in which people clean their scans, adds these prefixes.
  const names = vertex.properties.map(({ name }) => name.replace(/^(scalar_)?(scal_)?/, ''));
  if (!names.includes('scale_0') || !names.includes('rot_0')) {
    const hasFaces = header.elements.some(({ name, count }) => name === 'face' && count > 0);
    throw plainPly(hasFaces ? 'mesh' : 'point cloud');
  }
  const red = names.includes('f_dc_0') ? undefined : vertex.properties[names.indexOf('red')];
  const properties = vertex.properties.map(({ type }, index): PlyProperty => {
    const name = names[index] ?? UNUSED;
    if (red && RGB.includes(name)) return { type, name: `f_dc_${RGB.indexOf(name)}` };
    return { type, name: [...FIELDS, 'opacity_linear'].includes(name) ? name : UNUSED };
  });
  const present = new Set(properties.map(({ name }) => name.replace('_linear', '')));
  // The flat splats of 2DGS have no third scale.
  const missing = FIELDS.filter((name) => name !== 'scale_2' && !present.has(name));
  if (missing.length > 0) throw damaged(`its splats lack ${missing.join(', ')}`);
  return { properties, whiteAt: red && (red.type === 'uchar' ? 255 : 1) };
}

async function decode(header: PlyHeader, body: Bytes): Promise<Rows> {
  const table = body.slice(0, bytesOf(header.elements));
  return rowsOf(await readPly(Bytes.join(Bytes.of(writePlyHeader(header)), table), newPool()));
}

async function decodePlain(encoding: PlyHeader['encoding'], vertex: PlyElement, table: Bytes) {
  const rows = await decode({ encoding, elements: [vertex] }, table);
  for (const [axis, name] of ['x', 'y', 'z'].entries()) {
    const index = vertex.properties.findIndex((property) => property.name === name);
    const origin = valueAt(rows, Math.floor(countOf(rows) / 2) * WIDTH + axis);
    const isSurveyed = Math.abs(origin) > FAR_FROM_ORIGIN && Number.isFinite(origin);
    if (!isSurveyed || vertex.properties[index]?.type !== 'double') continue;

    // Map coordinates are millions of metres, where floats are half a metre apart.
    const stride = rowBytes(vertex.properties);
    const offset = rowBytes(vertex.properties.slice(0, index));
    let at = axis;
    for (const piece of table.slice(0, bytesOf([vertex])).pieces(4096 * stride)) {
      const view = new DataView(piece.buffer, piece.byteOffset);
      for (let byte = offset; byte < piece.length; byte += stride, at += WIDTH) {
        rows[at] = view.getFloat64(byte, encoding === 'binary_little_endian') - origin;
      }
    }
  }
  return rows;
}

async function decodeText(vertex: PlyElement, before: PlyElement[], body: Bytes, reading: Reading) {
  const used = [...vertex.properties.entries()].filter(([, { name }]) => name !== UNUSED);
  const pieces = packTextRows(body, {
    skip: before.reduce((sum, { count }) => sum + count, 0),
    count: vertex.count,
    width: vertex.properties.length,
    columns: used.map(([index]) => index),
  });
  const ceiling = { bytes: reading.limits.bytes, refusal: unpacksPastLimit(reading.limits) };
  const table = await spill(pieces, reading.scratch, ceiling);
  const properties = used.map(([, { name }]): PlyProperty => ({ name, type: 'double' }));
  return decodePlain('binary_little_endian', { ...vertex, properties }, table);
}

function convertRgb(rows: Rows, whiteAt: number): void {
  for (let row = 0; row < rows.length; row += WIDTH) {
    for (let at = row + COLOUR; at < row + WIDTH; at++) {
      rows[at] = (valueAt(rows, at) / whiteAt - 0.5) / SH_DC;
    }
  }
}
