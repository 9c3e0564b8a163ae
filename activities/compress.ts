import { open, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { CompressOutput } from '#contracts/arena-workflow.ts';
import { EDITOR_SPLATS } from '#contracts/edit.ts';
import type { Blobs } from '#server/blobs.ts';
import { runCappedNode } from './capped-node.ts';

const SPLAT_TRANSFORM = join(import.meta.dirname, '../node_modules/.bin/splat-transform');
const FILE = 'room.spz';
const COARSE_FILE = 'coarse.spz';
/** A room of fewer splats arrives quickly enough as it is. */
const COARSE = { from: 200_000, splats: 50_000 };
const PLY_HEAD_BYTES = 4096;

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

async function splatsIn(ply: string): Promise<number> {
  await using file = await open(ply);
  const { buffer } = await file.read(Buffer.alloc(PLY_HEAD_BYTES));
  const count = /^element vertex (\d+)/m.exec(buffer.toString('latin1'))?.[1];
  if (count === undefined) throw new Error(`${ply} does not say how many splats it has.`);
  return Number(count);
}

/** Merges the room's splats. The props keep theirs, so that both files have the same shards. */
async function writeCoarse(
  room: string,
  props: string[],
  folder: string,
  signal: AbortSignal,
): Promise<void> {
  const merged = join(folder, 'merged.ply');
  const merging = ['--filter-harmonics', '0', '--decimate', String(COARSE.splats)];
  await runCappedNode(
    [SPLAT_TRANSFORM, '--quiet', '--gpu', 'cpu', room, ...merging, merged],
    signal,
  );
  await writeSpz([merged, '--morton-order', ...props], join(folder, COARSE_FILE), signal);
  await rm(merged);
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
    const after = things ? [things.path] : [];
    await writeSpz([room.path, '--morton-order', ...after], join(folder, FILE), signal);
    if ((await splatsIn(room.path)) >= COARSE.from)
      await writeCoarse(room.path, after, folder, signal);
  });
  const file = `${into}/${FILE}`;
  const facts = await blobs.stat(file);
  if (facts === null) throw new Error(`${into} exists, but ${FILE} is not in it.`);
  const coarse = await blobs.stat(`${into}/${COARSE_FILE}`);
  return {
    file,
    bytes: facts.bytes,
    coarse: coarse && { file: `${into}/${COARSE_FILE}`, bytes: coarse.bytes },
  };
}
