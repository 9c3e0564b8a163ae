/** SOG 1 to 3: a `meta.json`, and WebP pictures with a pixel for each splat. */
import { posix } from 'node:path';
import { readFile } from '@playcanvas/splat-transform';
import { z } from 'zod';
import { Bytes } from '../bytes.ts';
import { checkClaimedCount, damaged, unsupported } from '../refusals.ts';
import { rowsOf } from '../rows.ts';
import type { Reading, Scene } from './reading.ts';
import type { Zip } from './zip.ts';

const META = 'meta.json';
const MOST_META_BYTES = 1 << 22;
const NEWEST_VERSION = 3;

const sogMeta = z.looseObject({
  version: z.int().optional(),
  count: z.int().nonnegative().optional(),
  /** Version 1 has no `version`, and keeps the count here. */
  means: z.looseObject({ shape: z.array(z.int().nonnegative()).optional() }),
});

/** Null when the archive is no SOG. */
export async function readSog(zip: Zip, { limits }: Reading): Promise<Scene | null> {
  const [entry, another] = zip.entries.filter(({ name }) => posix.basename(name) === META);
  if (!entry || !zip.entries.some(({ name }) => name.endsWith('.webp'))) return null;
  if (another) throw unsupported('a streamed SOG, in many parts');
  if (entry.uncompressedSize > MOST_META_BYTES) throw damaged(`its ${META} is far too long`);

  const meta = sogMeta.parse(JSON.parse((await zip.unpack(entry.name)).whole().toString()));
  const version = meta.version ?? 1;
  if (version > NEWEST_VERSION) throw unsupported(`version ${version} of SOG`);
  const count = meta.version === undefined ? meta.means.shape?.[0] : meta.count;
  if (count === undefined) throw damaged('it does not say how many splats it holds');
  checkClaimedCount(count, limits);

  // Without harmonics and private columns, their pictures are never unpacked.
  const plain = Buffer.from(JSON.stringify({ ...meta, shN: undefined, blind: undefined }));
  const createSource = async (name: string) =>
    name === META ? Bytes.of(plain) : zip.unpack(posix.join(posix.dirname(entry.name), name));
  const [source] = await readFile({
    filename: META,
    inputFormat: 'sog',
    fileSystem: { createSource },
  });
  return source ? { format: `SOG ${version}`, rows: await rowsOf(source) } : null;
}
