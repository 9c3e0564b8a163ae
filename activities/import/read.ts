/** Reads a splat file of any format, through whatever archives it is wrapped in. */
import { saysOutOfMemory } from '../capped-node.ts';
import type { Bytes } from './bytes.ts';
import { unpackGzip } from './formats/gzip.ts';
import { readPlyFile } from './formats/ply.ts';
import type { Reading, Scene } from './formats/reading.ts';
import { readSog } from './formats/sog.ts';
import { readKsplatFile, readSplatFile } from './formats/splat.ts';
import { readSpzFile } from './formats/spz.ts';
import { openZip } from './formats/zip.ts';
import {
  damaged,
  empty,
  noSplatInArchive,
  notASplat,
  SplatRefusal,
  tooManyBytes,
  unsupported,
} from './refusals.ts';
import { formatOf, HEAD_BYTES } from './sniff.ts';

const READERS = {
  ply: readPlyFile,
  spz: readSpzFile,
  splat: readSplatFile,
  ksplat: readKsplatFile,
};

/** An SPZ in a zip has two. An archive can be made to hold itself. */
const MOST_WRAPPINGS = 2;
const SPLAT_NAME = /\.(ply|spz|sog|k?splat)$/i;

export async function readScene(file: Bytes, reading: Reading): Promise<Scene> {
  if (file.size === 0) throw empty();
  if (file.size > reading.limits.bytes) throw tooManyBytes(file.size, reading.limits);
  try {
    return await readWrapped(file, reading, 0);
  } catch (error) {
    if (!(error instanceof Error) || error instanceof SplatRefusal || isOurs(error)) throw error;
    throw damaged('its contents cannot be decoded');
  }
}

/** A full disk is not the file's fault, and lack of memory has a refusal of its own. */
function isOurs(error: Error): boolean {
  return 'syscall' in error || 'permission' in error || saysOutOfMemory(error.message);
}

async function readWrapped(file: Bytes, reading: Reading, wrappings: number): Promise<Scene> {
  const format = formatOf(file.slice(0, HEAD_BYTES).whole());
  if (format === null) throw wrappings === 0 ? notASplat() : noSplatInArchive();
  if (format !== 'gzip' && format !== 'zip') return READERS[format](file, reading);
  if (wrappings === MOST_WRAPPINGS) throw unsupported('an archive of archives');
  if (format === 'gzip')
    return readWrapped(await unpackGzip(file, reading), reading, wrappings + 1);

  const zip = await openZip(file, reading);
  const sog = await readSog(zip, reading);
  if (sog) return sog;
  // A trainer's output folder also holds the points that it began with, and earlier checkpoints.
  const [largest] = zip.entries
    .filter(({ name }) => SPLAT_NAME.test(name))
    .sort((a, b) => b.uncompressedSize - a.uncompressedSize);
  if (!largest) throw noSplatInArchive();
  return readWrapped(await zip.unpack(largest.name), reading, wrappings + 1);
}
