/** A splat file of any format becomes the canonical PLY. */
import { Bytes } from './bytes.ts';
import { cleanRows } from './clean.ts';
import type { Converted, Order } from './order.ts';
import { readScene } from './read.ts';
import { spokenCount } from './refusals.ts';
import { countOf, writeCanonicalPly } from './rows.ts';
import { dropFaintest } from './thin.ts';

export async function convert(order: Order): Promise<Converted> {
  const scene = await readScene(Bytes.ofFile(order.source), order);
  const { rows, notes } = cleanRows(scene.rows);
  const kept = dropFaintest(rows, order.splatCap);
  if (kept.length < rows.length) {
    const [before, after] = [rows, kept].map((some) => spokenCount(countOf(some)));
    notes.push(
      `Its ${before} splats were brought down to ${after}, so that the arena loads quickly.`,
    );
  }
  writeCanonicalPly(order.target, kept);
  return { count: countOf(kept), format: scene.format, notes };
}
