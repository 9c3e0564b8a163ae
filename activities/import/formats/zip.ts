/** A SOG is a zip, and some apps send their PLY in one. */
import { type ReadStream, type ZipEntry, ZipReadFileSystem } from '@playcanvas/splat-transform';
import type { Bytes } from '../bytes.ts';
import { damaged, truncated, unpacksPastClaim, unpacksPastLimit } from '../refusals.ts';
import { spill } from '../unpack.ts';
import type { Reading } from './reading.ts';

const END_OF_DIRECTORY = Buffer.from([0x50, 0x4b, 5, 6]);
const END_BYTES = 22;
const MOST_COMMENT_BYTES = 0xffff;
const FINDER_LITTER = /(^|\/)(__MACOSX\/|\._)/;

export interface Zip {
  entries: ZipEntry[];
  /** Names are only ever looked up in the archive. None becomes a path. */
  unpack(name: string): Promise<Bytes>;
}

export async function openZip(file: Bytes, { limits, scratch }: Reading): Promise<Zip> {
  const tail = file.slice(file.size - END_BYTES - MOST_COMMENT_BYTES).whole();
  if (!tail.subarray(0, END_OF_DIRECTORY.length - END_BYTES).includes(END_OF_DIRECTORY)) {
    throw truncated();
  }
  const zip = new ZipReadFileSystem(file);
  const names = (await zip.list()).filter((name) => !FINDER_LITTER.test(name));
  const entries = await Promise.all(names.map((name) => zip.getEntry(name)));
  let unpackedBytes = 0;
  return {
    entries: entries.filter((entry) => entry !== undefined),
    async unpack(name) {
      const bytes = (await zip.getEntry(name))?.uncompressedSize;
      if (bytes === undefined) throw damaged('one of the files that belong in it is missing');
      unpackedBytes += bytes;
      if (unpackedBytes > limits.bytes) throw unpacksPastLimit(limits);
      const pieces = piecesOf((await zip.createSource(name)).read());
      return spill(pieces, scratch, { bytes, refusal: unpacksPastClaim() });
    },
  };
}

async function* piecesOf(stream: ReadStream): AsyncGenerator<Uint8Array> {
  for (;;) {
    const piece = new Uint8Array(1 << 20);
    const length = await stream.pull(piece);
    if (length === 0) return;
    yield piece.subarray(0, length);
  }
}
