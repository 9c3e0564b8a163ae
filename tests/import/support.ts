/** Splat files, made on the spot: by splat-transform where it writes the format, else by hand. */
import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32, deflateRawSync, gunzipSync, gzipSync } from 'node:zlib';
import { afterAll } from 'vitest';
import { importSplats } from '#activities/import/index.ts';
import { FIELDS } from '#activities/import/rows.ts';
import { Blobs } from '#server/blobs.ts';
import { newId } from '#server/ids.ts';
import { scratchFolder } from '../support/data.ts';

export const folder = scratchFolder();
afterAll(() => rmSync(folder, { recursive: true }));

const SH_DC = 0.28209479177387814;

/** On a lattice, so that a splat can be found again by its place. Its looks follow from that. */
export const SCENE = Array.from({ length: 1200 }, (_, n) => {
  const [x, y, z] = [n % 10, Math.floor(n / 10) % 10, Math.floor(n / 100)];
  return {
    ...{ x, y, z, rot_0: 0.8, rot_1: 0, rot_2: 0.6, rot_3: 0, opacity: y / 3 - 1 },
    ...{ scale_0: -2 - x / 10, scale_1: -3, scale_2: -2.5 },
    ...{ f_dc_0: x / 5 - 1, f_dc_1: y / 5 - 1, f_dc_2: z / 6 - 1 },
  };
});

export function ply(
  splats = SCENE,
  { fields = FIELDS, count = splats.length, as = 'little' } = {},
) {
  const format = as === 'text' ? 'ascii' : `binary_${as}_endian`;
  const lines = [`ply\nformat ${format} 1.0\ncomment Vertical axis: y\nelement vertex ${count}`];
  lines.push(...fields.map((name) => `property float ${name}`), 'end_header\n');
  const rows = splats.map((splat) => fields.map((name) => splat[name] ?? 0));
  if (as === 'text') {
    const text = lines.join('\n') + rows.map((row) => row.join(' ')).join('\n');
    return Buffer.from(text.replaceAll('\n', '\r\n'));
  }
  const body = Buffer.from(new Float32Array(rows.flat()).buffer);
  return Buffer.concat([Buffer.from(lines.join('\n')), as === 'big' ? body.swap32() : body]);
}

export function transformed(name, ...options) {
  const [from, to] = [join(folder, 'scene.ply'), join(folder, `${newId()}.${name}`)];
  writeFileSync(from, ply());
  execFileSync('node_modules/.bin/splat-transform', ['--quiet', ...options, from, to]);
  return readFileSync(to);
}

const octet = (share) => Math.max(0, Math.min(255, Math.round(255 * share)));
const rgba = (splat) => [
  ...[0, 1, 2].map((n) => octet(0.5 + SH_DC * splat[`f_dc_${n}`])),
  octet(1 / (1 + Math.exp(-splat.opacity))),
];
const placeAndSize = ({ x, y, z, scale_0, scale_1, scale_2 }) => [
  ...[x, y, z],
  ...[scale_0, scale_1, scale_2].map(Math.exp),
];
const rotation = (splat) => [0, 1, 2, 3].map((n) => splat[`rot_${n}`]);
const floats = (values) => Buffer.from(new Float32Array(values).buffer);

export function dotSplat() {
  return Buffer.concat(
    SCENE.flatMap((splat) => [
      floats(placeAndSize(splat)),
      Buffer.from([...rgba(splat), ...rotation(splat).map((part) => 128 + 128 * part)]),
    ]),
  );
}

/** One section, uncompressed. */
export function ksplat() {
  const [header, section] = [Buffer.alloc(4096), Buffer.alloc(1024)];
  header[1] = 1;
  for (const at of [4, 8]) header.writeUInt32LE(1, at);
  for (const at of [12, 16]) header.writeUInt32LE(SCENE.length, at);
  for (const at of [0, 4]) section.writeUInt32LE(SCENE.length, at);
  const rows = SCENE.flatMap((splat) => [
    floats([...placeAndSize(splat), ...rotation(splat)]),
    Buffer.from(rgba(splat)),
  ]);
  return Buffer.concat([header, section, ...rows]);
}

/** Version 2 has three bytes to a rotation, and version 1 also has half floats for positions. */
export function oldSpz(version) {
  const newer = gunzipSync(transformed('spz', '--spz-version', '3'));
  const count = SCENE.length;
  const header = newer.subarray(0, 16);
  header.writeUInt32LE(version, 4);
  const halves = new Float16Array(SCENE.flatMap(({ x, y, z }) => [x, y, z]));
  const positions = version === 1 ? Buffer.from(halves.buffer) : newer.subarray(16, 16 + 9 * count);
  const looks = newer.subarray(16 + 9 * count, 16 + 16 * count);
  const turns = SCENE.flatMap((splat) => rotation(splat).slice(1)).map((n) => octet((n + 1) / 2));
  return gzipSync(Buffer.concat([header, positions, looks, Buffer.from(turns)]));
}

export function zipOf(name, content, claimedBytes = content.length) {
  const [packed, title] = [deflateRawSync(content), Buffer.from(name)];
  const facts = Buffer.alloc(26);
  facts.writeUInt16LE(8, 4);
  facts.writeUInt32LE(crc32(content), 10);
  facts.writeUInt32LE(packed.length, 14);
  facts.writeUInt32LE(claimedBytes, 18);
  facts.writeUInt16LE(title.length, 22);
  const entry = Buffer.concat([Buffer.from('PK\x03\x04'), facts, title, packed]);
  const listing = Buffer.concat([Buffer.from('PK\x01\x02\0\0'), facts, Buffer.alloc(14), title]);
  const end = Buffer.concat([Buffer.from('PK\x05\x06\0\0\0\0\x01\0\x01\0'), Buffer.alloc(10)]);
  end.writeUInt32LE(listing.length, 12);
  end.writeUInt32LE(entry.length, 16);
  return Buffer.concat([entry, listing, end]);
}

/** Imports a file that has no name, as an upload is stored, and reads what came of it. */
export async function importOf(content, { limits = {}, splatCap = 1e6 } = {}) {
  const [blobs, source] = [new Blobs(folder), newId()];
  writeFileSync(blobs.path(source), content);
  const input = { source, into: `${source}-out`, splatCap };
  const result = await importSplats(
    blobs,
    { ...input, limits: { bytes: 20e6, splats: 1e6, ...limits } },
    new AbortController().signal,
  );
  const file = readFileSync(blobs.path(result.splats));
  const values = new Float32Array(
    new Uint8Array(file.subarray(-4 * FIELDS.length * result.count)).buffer,
  );
  const splats = Array.from({ length: result.count }, (_, row) =>
    Object.fromEntries(FIELDS.map((name, at) => [name, values[row * FIELDS.length + at]])),
  );
  return { ...result, splats };
}
