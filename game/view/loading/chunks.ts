/** Sorts a room's splats into chunks: neighbours of a like size, which are culled together. */
import { type Cloud, XX, YY, ZZ } from './cloud.ts';

/** Spark draws a splat out to this many standard deviations. */
export const SPLAT_REACH = Math.sqrt(8);
/** Metres. One broad splat would swell a chunk of fine ones, so each size has chunks of its own. */
const SIZES = [0.04, 0.15, Number.POSITIVE_INFINITY];
/** Finer chunks hide a few more splats, and cost more than that saves. */
const USUAL_CHUNKS = 300;
const CHUNK_SPLATS = { least: 512, stray: 128 };
/** Metres. A chunk that sprawls further is split, unless it is only a few strays. */
const WIDEST_CHUNK = 3;

type Triple = [number, number, number];

/** A run of splats, and the box on the room's axes that holds all that they draw. */
export interface Chunk {
  readonly start: number;
  readonly count: number;
  readonly min: Triple;
  readonly max: Triple;
}

export interface Chunking {
  /** For each splat in its new order, its place in the file. The shards come first. */
  readonly order: Uint32Array;
  readonly shards: readonly Chunk[];
  readonly chunks: readonly Chunk[];
}

function chunkOf(
  cloud: Cloud,
  order: Uint32Array,
  start: number,
  end: number,
  reach: number,
): Chunk {
  const min: Triple = [0, 0, 0];
  const max: Triple = [0, 0, 0];
  for (const axis of [0, 1, 2]) {
    let [least, most] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
    for (let at = start; at < end; at++) {
      const splat = order[at] ?? 0;
      const centre = cloud.centres[3 * splat + axis] ?? 0;
      const half = reach && reach * Math.sqrt(cloud.covariances[6 * splat + axis] ?? 0);
      if (centre - half < least) least = centre - half;
      if (centre + half > most) most = centre + half;
    }
    min[axis] = least;
    max[axis] = most;
  }
  return { start, count: end - start, min, max };
}

/** Moves the chosen splats to the front of a run, and returns where they end. */
function partition(
  order: Uint32Array,
  start: number,
  end: number,
  isChosen: (splat: number) => boolean,
): number {
  let chosen = start;
  for (let at = start; at < end; at++) {
    const splat = order[at] ?? 0;
    if (!isChosen(splat)) continue;
    order[at] = order[chosen] ?? 0;
    order[chosen++] = splat;
  }
  return chosen;
}

/** The file ends with the props' shards, which have `shardCounts` splats each. */
export function chunkCloud(cloud: Cloud, shardCounts: readonly number[]): Chunking {
  const { count, centres, covariances, opacities } = cloud;
  const inProps = shardCounts.reduce((sum, each) => sum + each, 0);
  if (inProps > count) throw new Error('it has fewer splats than its props');
  const order = new Uint32Array(count).map((_, at) => (at + count - inProps) % count);
  let start = 0;
  const shards = shardCounts.map((each) => {
    start += each;
    return chunkOf(cloud, order, start - each, start, SPLAT_REACH);
  });

  const chunks: Chunk[] = [];
  const fullest = Math.max(CHUNK_SPLATS.least, (count - inProps) / USUAL_CHUNKS);
  function split(from: number, to: number): void {
    if (from === to) return;
    const { min, max } = chunkOf(cloud, order, from, to, 0);
    const widths = min.map((least, axis) => (max[axis] ?? 0) - least);
    const widest = Math.max(...widths);
    const axis = widths.indexOf(widest);
    const middle = (min[axis] ?? 0) + widest / 2;
    const isTooBig = to - from > (widest > WIDEST_CHUNK ? CHUNK_SPLATS.stray : fullest);
    const half = isTooBig
      ? partition(order, from, to, (splat) => (centres[3 * splat + axis] ?? 0) < middle)
      : from;
    if (half === from) {
      chunks.push(chunkOf(cloud, order, from, to, SPLAT_REACH));
      return;
    }
    split(from, half);
    split(half, to);
  }

  const shown = partition(order, start, count, (splat) => (opacities[splat] ?? 0) > 0);
  const variance = (splat: number, axis: number): number => covariances[6 * splat + axis] ?? 0;
  for (const size of SIZES) {
    const fits = (splat: number): boolean =>
      Math.max(variance(splat, XX), variance(splat, YY), variance(splat, ZZ)) <= size ** 2;
    const end = partition(order, start, shown, fits);
    split(start, end);
    start = end;
  }
  return { order: order.subarray(0, start), shards, chunks };
}
