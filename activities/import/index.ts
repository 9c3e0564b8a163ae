/** Imports a splat that another app made. A child process reads it, and can touch little else. */
import { mkdir, realpath, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Blobs } from '#server/blobs.ts';
import { OutOfMemory, runCappedNode } from '../capped-node.ts';
import type { Converted, Limits, Order, Verdict } from './order.ts';
import { SplatRefusal, tooMuchMemory } from './refusals.ts';

export { SplatRefusal };

const PROJECT = join(import.meta.dirname, '../..');
const CODE = ['activities', 'node_modules', 'package.json'].map((part) => join(PROJECT, part));
const SPLATS = 'splats.ply';
const RESULT = 'result.json';

export interface ImportInput {
  source: string;
  into: string;
  limits: Limits & { memoryBytes?: number };
  /** A larger scene is brought down to this many splats. */
  splatCap: number;
}

export interface Imported extends Converted {
  /** A canonical PLY, in the file's own axes and scale. */
  splats: string;
  seconds: number;
}

/** Throws a `SplatRefusal` for bad input. Any other error is worth another try. */
export async function importSplats(
  blobs: Blobs,
  { source, into, limits, splatCap }: ImportInput,
  signal: AbortSignal,
): Promise<Imported> {
  await blobs.publish(into, async (folder) => {
    const began = performance.now();
    const [target, scratch] = [join(folder, SPLATS), join(folder, 'unpacked')];
    await mkdir(scratch);
    await using file = await blobs.borrow(source);
    const order = { source: file.path, target, scratch, limits, splatCap };
    const verdict = await convertApart(order, signal, limits.memoryBytes);
    if ('refusal' in verdict) throw new SplatRefusal(verdict.refusal);
    await rm(scratch, { recursive: true });
    const seconds = (performance.now() - began) / 1000;
    await writeFile(join(folder, RESULT), JSON.stringify({ ...verdict.converted, seconds }));
  });
  const result = (await blobs.readJson(`${into}/${RESULT}`)) as Omit<Imported, 'splats'>;
  return { ...result, splats: `${into}/${SPLATS}` };
}

async function convertApart(
  order: Order,
  signal: AbortSignal,
  memoryBytes?: number,
): Promise<Verdict> {
  const code = new Set([...CODE, ...(await Promise.all(CODE.map((path) => realpath(path))))]);
  const words = [
    '--permission',
    ...[...code, order.source, order.scratch].map((path) => `--allow-fs-read=${path}`),
    ...[order.target, order.scratch].map((path) => `--allow-fs-write=${path}`),
    join(import.meta.dirname, 'child.ts'),
    JSON.stringify(order),
  ];
  try {
    return JSON.parse(await runCappedNode(words, signal, memoryBytes));
  } catch (error) {
    throw error instanceof OutOfMemory ? tooMuchMemory() : error;
  }
}
