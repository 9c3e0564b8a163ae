/** Coarser versions of each chunk, cut from the tree of merged splats that Spark builds. */
import { DataUtils } from 'three';
import type { Chunk } from './chunks.ts';

/** Of a chunk's splats, in its first coarser level and in its second. */
const SHARES = [1 / 3, 1 / 10];
const MIXED = -1;

export interface Run {
  readonly start: number;
  readonly count: number;
}

export interface Cuts {
  /** Nodes of the tree. */
  readonly order: Uint32Array;
  /** For each chunk, its levels in that order, ever coarser. */
  readonly runs: readonly (readonly Run[])[];
}

/** The three half floats of a centre, which Spark's tree keeps as they were. */
const keyOf = (xy = 0, z = 0): number => xy * 0x10000 + (z & 0xffff);

/**
 * `packed` holds the chunks' splats. A node of `tree` is four words: its centre and its size as half
 * floats, then how many children it has and where they start. Parents come before their children.
 */
export function cutLevels(
  packed: Uint32Array,
  chunks: readonly Chunk[],
  tree: Uint32Array,
  nodes: number,
): Cuts {
  const childCount = (node: number): number => (tree[4 * node + 2] ?? 0) & 0xffff;
  const childrenOf = (node: number): number[] =>
    Array.from({ length: childCount(node) }, (_, child) => (tree[4 * node + 3] ?? 0) + child);
  const sizeOf = (node: number): number =>
    DataUtils.fromHalfFloat((tree[4 * node + 1] ?? 0) >>> 16);

  const chunkAt = new Map<number, number>();
  for (const [chunk, { start, count }] of chunks.entries()) {
    for (let at = start; at < start + count; at++) {
      chunkAt.set(keyOf(packed[4 * at + 1], packed[4 * at + 2]), chunk);
    }
  }
  // A node that merges splats of two chunks would leave a seam where their levels differ.
  const owners = new Int32Array(nodes);
  const coarsest = chunks.map((): number[] => []);
  for (let node = nodes - 1; node >= 0; node--) {
    const children = childrenOf(node);
    const [first] = children;
    const owner =
      first === undefined ? chunkAt.get(keyOf(tree[4 * node], tree[4 * node + 1])) : owners[first];
    const isPure = children.every((child) => owners[child] === owner);
    owners[node] = isPure ? (owner ?? MIXED) : MIXED;
    if (!isPure) for (const child of children) coarsest[owners[child] ?? MIXED]?.push(child);
  }
  coarsest[owners[0] ?? MIXED]?.push(0);

  /** Opens the largest nodes first. */
  function refined(cut: readonly number[], wanted: number): readonly number[] {
    const openable = cut.filter(childCount).sort((a, b) => sizeOf(b) - sizeOf(a));
    if (cut.length >= wanted || openable.length === 0) return cut;
    const opened = new Set<number>();
    let count = cut.length;
    for (const node of openable.slice(0, Math.ceil(openable.length / 4))) {
      if (count >= wanted) break;
      opened.add(node);
      count += childCount(node) - 1;
    }
    return refined(
      cut.flatMap((node) => (opened.has(node) ? childrenOf(node) : node)),
      wanted,
    );
  }

  const order: number[] = [];
  const runs = chunks.map(({ count }, chunk) =>
    SHARES.map((share): Run => {
      const start = order.length;
      for (const node of refined(coarsest[chunk] ?? [], share * count)) order.push(node);
      return { start, count: order.length - start };
    }),
  );
  return { order: Uint32Array.from(order), runs };
}
