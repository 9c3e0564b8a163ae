import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { CompressOutput } from '#contracts/arena-workflow.ts';
import type { Blobs } from '#server/blobs.ts';
import { runCappedNode } from './capped-node.ts';

const SPLAT_TRANSFORM = join(import.meta.dirname, '../node_modules/.bin/splat-transform');
const FILE = 'room.spz';

/** Spark reads SPZ up to version 3, and the writer's default is 4. */
const FORMAT = ['--spz-version', '3'];

export async function compressSplats(
  blobs: Blobs,
  { splats, into }: { splats: string; into: string },
  signal: AbortSignal,
): Promise<CompressOutput> {
  await blobs.publish(into, async (folder) => {
    // Neighbours end up next to each other, which compresses better.
    const job = [blobs.path(splats), '--morton-order', join(folder, FILE)];
    await runCappedNode([SPLAT_TRANSFORM, '--quiet', ...FORMAT, ...job], signal);
  });
  const file = `${into}/${FILE}`;
  return { file, bytes: (await stat(blobs.path(file))).size };
}
