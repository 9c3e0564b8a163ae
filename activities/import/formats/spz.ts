/**
 * SPZ 1 to 4, without the gzip around 1 to 3. splat-transform is handed the five streams that matter
 * as a bare version 2 or 3: it lacks version 1, and would unpack version 4 without any ceiling.
 */
import { createZstdDecompress } from 'node:zlib';
import { readSpz } from '@playcanvas/splat-transform';
import { Bytes } from '../bytes.ts';
import type { Limits } from '../order.ts';
import {
  checkClaimedCount,
  damaged,
  truncated,
  unpacksPastClaim,
  unsupported,
} from '../refusals.ts';
import { newPool, type Rows, rowsOf, WIDTH } from '../rows.ts';
import { inflated, LARGE_CHUNKS, spill } from '../unpack.ts';
import type { Reading, Scene } from './reading.ts';

const HEADER_BYTES = 16;
const AT = { version: 4, count: 8, degree: 12, streams: 15, contents: 16 };
const VERSION_4_HEADER_BYTES = 32;
const CONTENTS_ENTRY_BYTES = 16;
const MOST_DEGREE = 4;

export interface SpzHeader {
  version: number;
  count: number;
  /** Unpacked bytes of positions, opacities, colours, scales and rotations. */
  streams: number[];
  /** Unpacked, with this header and the harmonics. */
  bytes: number;
}

export function parseSpzHeader(head: Buffer, limits: Limits): SpzHeader {
  if (head.length < HEADER_BYTES) throw truncated();
  const version = head.readUInt32LE(AT.version);
  if (version < 1 || version > 4) throw unsupported(`version ${version} of SPZ`);
  const count = head.readUInt32LE(AT.count);
  checkClaimedCount(count, limits);
  const degree = head.readUInt8(AT.degree);
  if (degree > MOST_DEGREE) throw damaged('its header makes no sense');
  const streams = [version === 1 ? 6 : 9, 1, 3, 3, version < 3 ? 3 : 4].map((each) => each * count);
  const harmonics = 3 * ((degree + 1) ** 2 - 1) * count;
  return { version, count, streams, bytes: HEADER_BYTES + sum(streams) + harmonics };
}

export async function readSpzFile(file: Bytes, reading: Reading): Promise<Scene> {
  const head = file.slice(0, HEADER_BYTES).whole();
  const { version, count, streams, bytes } = parseSpzHeader(head, reading.limits);
  if (version < 4 && file.size < bytes) throw truncated();
  const body =
    version < 4
      ? file.slice(HEADER_BYTES, HEADER_BYTES + sum(streams))
      : await unpackStreams(file, streams, reading.scratch);

  head.writeUInt32LE(version < 3 ? 2 : 3, AT.version);
  head.writeUInt8(0, AT.degree);
  // Version 1's positions are three bytes shorter. They are padded here, and read below.
  const padding = Buffer.alloc(version === 1 ? 3 * count : 0);
  const bare = Bytes.join(Bytes.of(Buffer.concat([head, padding])), body);
  const rows = await rowsOf(await readSpz(bare, newPool()));
  if (version === 1) readHalfPositions(body.slice(0, streams[0]).whole(), rows);
  return { format: `SPZ ${version}`, rows };
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

function readHalfPositions(positions: Buffer, rows: Rows): void {
  const halves = new Float16Array(positions.buffer, positions.byteOffset, positions.length / 2);
  for (let row = 0; 3 * row < halves.length; row++) {
    rows.set(halves.subarray(3 * row, 3 * row + 3), row * WIDTH);
  }
}

/** Version 4 has a table of its streams' sizes, and then each stream in Zstandard. */
async function unpackStreams(file: Bytes, sizes: number[], scratch: string): Promise<Bytes> {
  const head = file.slice(0, VERSION_4_HEADER_BYTES).whole();
  if (head.length < VERSION_4_HEADER_BYTES) throw truncated();
  const streams = head.readUInt8(AT.streams);
  const contentsAt = head.readUInt32LE(AT.contents);
  let start = contentsAt + streams * CONTENTS_ENTRY_BYTES;
  if (start > file.size) throw truncated();
  const contents = file.slice(contentsAt, start).whole();
  const packedSizes = Array.from({ length: streams }, (_, index) =>
    Number(contents.readBigUInt64LE(index * CONTENTS_ENTRY_BYTES)),
  );
  if (start + sum(packedSizes) > file.size) throw truncated();

  let body = Bytes.of(Buffer.alloc(0));
  for (const [index, bytes] of sizes.entries()) {
    const packed = file.slice(start, start + (packedSizes[index] ?? 0));
    start += packed.size;
    const pieces = inflated(packed, createZstdDecompress(LARGE_CHUNKS));
    const stream = await spill(pieces, scratch, { bytes, refusal: unpacksPastClaim() });
    if (stream.size < bytes) throw damaged('it holds fewer splats than it claims');
    body = Bytes.join(body, stream);
  }
  return body;
}
