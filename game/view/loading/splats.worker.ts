/** Fetches, decodes and indexes a room's splats, away from the page. */
import { PackedSplats } from '@sparkjsdev/spark';
import { Matrix4 } from 'three';
import type { ArenaManifest } from '#contracts/arena.ts';
import { mayFadeIn } from '../room/coverage.ts';
import { measureHeights } from '../room/survey.ts';
import { type Chunk, chunkCloud } from './chunks.ts';
import { cloudOf } from './cloud.ts';
import { cutLevels } from './levels.ts';
import type { Answer, Indexed, Levels, Order, Packed, SplatFile } from './messages.ts';
import { findOccluders } from './occluders.ts';
import { decode, eachSplatOf, gathered, packedOf } from './packing.ts';
import { placementOf } from './placement.ts';

/** The share of the work that is done after each step. */
const DONE = { decoded: 0.8, read: 0.86, chunked: 0.9, occluded: 0.96 };

/** Of the last file, without its harmonics. */
let last: { readonly splats: Packed; readonly chunks: readonly Chunk[] } | null = null;

const answer = (message: Answer, transfer: Transferable[] = []): void =>
  self.postMessage(message, { transfer });

async function index(file: SplatFile, { play, look }: ArenaManifest): Promise<Indexed> {
  let reported = 0;
  const report = (progress: number): void => {
    if (progress - reported < 0.005) return;
    reported = progress;
    answer({ progress });
  };
  const packed = await decode(file, (share) => report(DONE.decoded * share));
  const placement = file.up
    ? placementOf(packed.numSplats, eachSplatOf(packed, new Matrix4()), file.up)
    : new Matrix4();
  const eachSplat = eachSplatOf(packed, placement);
  const mayFade = mayFadeIn(look.coverage);
  const fades = new Uint8Array(packed.numSplats);
  let visited = 0;
  const cloud = cloudOf(packed.numSplats, (visit) =>
    eachSplat((...splat) => {
      fades[visited++] = Number(mayFade(splat[0]));
      visit(...splat);
    }),
  );
  report(DONE.read);

  const shardCounts = (look.props ?? []).flatMap(({ shards }) => shards.map(({ count }) => count));
  const { order, shards, chunks } = chunkCloud(cloud, shardCounts);
  report(DONE.chunked);
  const fixed = order.subarray(chunks[0]?.start ?? order.length).filter((splat) => !fades[splat]);
  const occluders = findOccluders(cloud, fixed);
  report(DONE.occluded);

  const splats = gathered(packed, order);
  last = { splats: { ...splats, packedArray: splats.packedArray.slice(), extra: {} }, chunks };
  const heights = measureHeights(play, eachSplat);
  return {
    splats,
    placement: placement.toArray(),
    yaw: cloud.yaw,
    shards,
    chunks,
    occluders,
    heights,
  };
}

async function levels(): Promise<Levels> {
  if (!last) throw new Error('no splats have been read');
  const { splats, chunks } = last;
  const first = chunks[0]?.start ?? 0;
  const inChunks = new Uint32Array(splats.numSplats - first).map((_, at) => first + at);
  const room = new PackedSplats(gathered(splats, inChunks));
  await room.createLodSplats();
  const tree = room.lodSplats?.extra.lodTree;
  if (!room.lodSplats || !(tree instanceof Uint32Array)) throw new Error('Spark made no tree');
  const { order, runs } = cutLevels(splats.packedArray, chunks, tree, room.lodSplats.numSplats);
  return { splats: gathered(packedOf(room.lodSplats), order), runs };
}

self.onmessage = async ({ data: order }: MessageEvent<Order>) => {
  try {
    const made = await (order.wanted === 'splats' ? index(order.file, order.arena) : levels());
    const arrays = [made.splats.packedArray, ...Object.values(made.splats.extra)];
    answer(
      { made },
      arrays.map(({ buffer }) => buffer),
    );
  } catch (error) {
    answer({ failure: error instanceof Error ? error.message : String(error) });
  }
};
