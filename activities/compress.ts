import { join } from 'node:path';
import type { CompressOutput } from '#contracts/arena-workflow.ts';
import { EDITOR_SPLATS } from '#contracts/edit.ts';
import type { Blobs } from '#server/blobs.ts';
import { runCappedNode } from './capped-node.ts';

const SPLAT_TRANSFORM = join(import.meta.dirname, '../node_modules/.bin/splat-transform');
const FILE = 'room.spz';

/** Spark reads SPZ up to version 3, and the writer's default is 4. */
const FORMAT = ['--spz-version', '3'];

async function writeSpz(inputs: string[], file: string, signal: AbortSignal): Promise<void> {
  await runCappedNode([SPLAT_TRANSFORM, '--quiet', ...FORMAT, ...inputs, file], signal);
}

/** For the editor, which names splats by their place in the master. */
export function compressMaster(
  blobs: Blobs,
  { master, into }: { master: string; into: string },
  signal: AbortSignal,
): Promise<void> {
  return blobs.publish(into, async (folder) => {
    await using ply = await blobs.borrow(master);
    await writeSpz([ply.path], join(folder, EDITOR_SPLATS), signal);
  });
}

export async function compressSplats(
  blobs: Blobs,
  { splats, props, into }: { splats: string; props: string | null; into: string },
  signal: AbortSignal,
): Promise<CompressOutput> {
  await blobs.publish(into, async (folder) => {
    await using room = await blobs.borrow(splats);
    await using things = props === null ? null : await blobs.borrow(props);
    // Neighbours end up next to each other, which compresses better. It applies to the file before it.
    const inputs = [room.path, '--morton-order', ...(things ? [things.path] : [])];
    await writeSpz(inputs, join(folder, FILE), signal);
  });
  const file = `${into}/${FILE}`;
  const facts = await blobs.stat(file);
  if (facts === null) throw new Error(`${into} exists, but ${FILE} is not in it.`);
  return { file, bytes: facts.bytes };
}
