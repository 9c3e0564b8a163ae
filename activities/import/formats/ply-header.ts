/** A PLY header, in all the spellings that the format allows. splat-transform knows only one. */
import { damaged, truncated } from '../refusals.ts';

export const MOST_HEADER_BYTES = 1 << 16;

export const ENCODINGS = ['ascii', 'binary_little_endian', 'binary_big_endian'] as const;

export const TYPES = [
  { name: 'char', alias: 'int8', bytes: 1 },
  { name: 'uchar', alias: 'uint8', bytes: 1 },
  { name: 'short', alias: 'int16', bytes: 2 },
  { name: 'ushort', alias: 'uint16', bytes: 2 },
  { name: 'int', alias: 'int32', bytes: 4 },
  { name: 'uint', alias: 'uint32', bytes: 4 },
  { name: 'float', alias: 'float32', bytes: 4 },
  { name: 'double', alias: 'float64', bytes: 8 },
] as const;

export interface PlyProperty {
  name: string;
  type: (typeof TYPES)[number]['name'];
}

export interface PlyElement {
  name: string;
  count: number;
  /** Without its lists. */
  properties: PlyProperty[];
  /** Then its rows differ in length, as a mesh's faces do. */
  hasLists: boolean;
}

export interface PlyHeader {
  encoding: (typeof ENCODINGS)[number];
  elements: PlyElement[];
}

export function rowBytes(properties: PlyProperty[]): number {
  const bytesOf = ({ type }: PlyProperty) => TYPES.find(({ name }) => name === type)?.bytes ?? 0;
  return properties.reduce((sum, property) => sum + bytesOf(property), 0);
}

/** `head` is the file's first `MOST_HEADER_BYTES`, or all of it. `length` is the header's. */
export function parsePlyHeader(head: Buffer): PlyHeader & { length: number } {
  const text = head.toString('latin1');
  const end = /\nend_header[ \t]*\r?\n/.exec(text);
  if (!end) {
    throw head.length < MOST_HEADER_BYTES ? truncated() : damaged('its header has no end');
  }
  let encoding: PlyHeader['encoding'] | undefined;
  const elements: PlyElement[] = [];
  for (const [index, line] of text.slice(0, end.index).split('\n').entries()) {
    const [keyword, first = '', second = ''] = line.trim().split(/\s+/);
    const unreadable = () => damaged(`line ${index + 1} of its header makes no sense`);
    if (keyword === 'format') {
      encoding = ENCODINGS.find((known) => known === first);
    } else if (keyword === 'element') {
      if (!/^\d{1,30}$/.test(second)) throw unreadable();
      elements.push({ name: first, count: Number(second), properties: [], hasLists: false });
    } else if (keyword === 'property') {
      const element = elements.at(-1);
      const type = TYPES.find(({ name, alias }) => first === name || first === alias)?.name;
      if (element && first === 'list') element.hasLists = true;
      else if (element && type && second) element.properties.push({ name: second, type });
      else throw unreadable();
    } else if (!['', 'ply', 'comment', 'obj_info'].includes(keyword ?? '')) {
      throw unreadable();
    }
  }
  if (!encoding) throw damaged('its header does not say how it is stored');
  return { encoding, elements, length: end.index + end[0].length };
}

/** Leaves lists out. */
export function writePlyHeader({ encoding, elements }: PlyHeader): Buffer {
  const lines = elements.flatMap(({ name, count, properties }) => [
    `element ${name} ${count}`,
    ...properties.map((property) => `property ${property.type} ${property.name}`),
  ]);
  return Buffer.from(['ply', `format ${encoding} 1.0`, ...lines, 'end_header\n'].join('\n'));
}
