/** The wrapping of SPZ 1 to 3, and of a `.ply.gz`. */
import { constants, createGunzip, gunzipSync } from 'node:zlib';
import type { Bytes } from '../bytes.ts';
import { noSplatInArchive, truncated, unpacksPastClaim, unpacksPastLimit } from '../refusals.ts';
import { formatOf, HEAD_BYTES } from '../sniff.ts';
import { type Ceiling, inflated, LARGE_CHUNKS, spill } from '../unpack.ts';
import type { Reading } from './reading.ts';
import { parseSpzHeader } from './spz.ts';

/** Room for the extensions that may follow an SPZ's splats. */
const EXTENSION_BYTES = 1 << 20;

export async function unpackGzip(file: Bytes, { limits, scratch }: Reading): Promise<Bytes> {
  const start = file.slice(0, 2 * HEAD_BYTES).whole();
  const head = gunzipSync(start, { finishFlush: constants.Z_SYNC_FLUSH }).subarray(0, HEAD_BYTES);
  const format = formatOf(head);
  if (format === null) throw head.length === 0 ? truncated() : noSplatInArchive();

  let ceiling: Ceiling = { bytes: limits.bytes, refusal: unpacksPastLimit(limits) };
  if (format === 'spz') {
    const bytes = parseSpzHeader(head, limits).bytes + EXTENSION_BYTES;
    if (bytes < ceiling.bytes) ceiling = { bytes, refusal: unpacksPastClaim() };
  }
  return spill(inflated(file, createGunzip(LARGE_CHUNKS)), scratch, ceiling);
}
