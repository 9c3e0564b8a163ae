/** Unpacks compressed bytes onto the disk, and stops at a ceiling. */
import { randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { Readable, type Transform } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { Bytes } from './bytes.ts';
import { type SplatRefusal, truncated } from './refusals.ts';

export interface Ceiling {
  bytes: number;
  refusal: SplatRefusal;
}

/** zlib's default of 16 KB spends most of its time between threads. */
export const LARGE_CHUNKS = { chunkSize: 1 << 20 };

export async function spill(
  pieces: AsyncIterable<Uint8Array>,
  scratch: string,
  ceiling: Ceiling,
): Promise<Bytes> {
  async function* counted() {
    let bytes = 0;
    for await (const piece of pieces) {
      bytes += piece.length;
      if (bytes > ceiling.bytes) throw ceiling.refusal;
      yield piece;
    }
  }
  const path = join(scratch, randomUUID());
  await pipeline(counted, createWriteStream(path));
  return Bytes.ofFile(path);
}

export async function* inflated(packed: Bytes, decoder: Transform): AsyncGenerator<Buffer> {
  // A failure on either side also ends the decoder, and is thrown by reading it.
  pipeline(Readable.from(packed.pieces()), decoder).catch(() => {});
  try {
    yield* decoder;
  } catch (error) {
    const endedEarly = error instanceof Error && 'code' in error && error.code === 'Z_BUF_ERROR';
    throw endedEarly ? truncated() : error;
  }
}
