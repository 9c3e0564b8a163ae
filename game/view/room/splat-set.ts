/** One file's splats in their chunks, and which of those are to be drawn, at which level of detail. */
import { PackedSplats, SplatMesh } from '@sparkjsdev/spark';
import { Box3, Group, Matrix4, type Plane, Quaternion, Vector3 } from 'three';
import { UP } from '../body/skeleton.ts';
import { type Details, HIDDEN, LEVELS, spendBudget } from '../culling/budget.ts';
import { Culler, PASSES, SHOWN } from '../culling/culler.ts';
import type { Sight } from '../culling/sight.ts';
import { Volume } from '../culling/volume.ts';
import type { Chunk } from '../loading/chunks.ts';
import type { Indexed, Levels, Packed } from '../loading/messages.ts';
import type { Movers } from '../props/movers.ts';
import { lap } from '../timing.ts';
import type { Heights } from './survey.ts';

/** The depth, as a float's bits, of a splat that Spark leaves out of its order. */
const NOWHERE = 0x7f80_0000;

export interface Plan {
  readonly sight: Sight;
  /** Before it, things may be cut away. */
  readonly solid: Plane | null;
  readonly budget: number;
  /** Then what is out of sight is drawn too, at its coarsest, so that a cut shows no holes. */
  readonly expectsCut: boolean;
}

export interface Tally {
  /** Chunks and shards, and their splats: what each pass culled, and last what is left. */
  readonly chunks: readonly number[];
  readonly splats: readonly number[];
  /** At their levels of detail. */
  readonly drawn: number;
}

export function meshOf(packed: Packed): SplatMesh {
  const { splatEncoding } = packed;
  const packedSplats = new PackedSplats(packed);
  return new SplatMesh({ packedSplats, splatEncoding, editable: false, raycastable: false });
}

const [turn, shift] = [new Quaternion(), new Vector3()];

export class SplatSet extends Group {
  readonly whole: SplatMesh;
  readonly culler: Culler;
  readonly heights: Heights;
  readonly #roomTurn: Quaternion;
  readonly #details: Details;
  /** Beside the counts: where each run starts. A chunk's first is in the whole mesh, and the rest in the coarser. */
  readonly #starts: Uint32Array;
  readonly #firstShard: number;
  #coarser: SplatMesh | null = null;
  #drawn = 0;

  constructor({ splats, placement, yaw, chunks, shards, occluders, heights }: Indexed) {
    super();
    this.whole = meshOf(splats);
    this.heights = heights;
    this.add(this.whole).applyMatrix4(new Matrix4().fromArray(placement));
    this.#roomTurn = new Quaternion().setFromAxisAngle(UP, yaw);
    const volumeOf = ({ min, max }: Chunk): Volume =>
      new Volume(new Box3(new Vector3(...min), new Vector3(...max))).place(
        this.#roomTurn,
        new Vector3(),
      );
    this.culler = new Culler(chunks.map(volumeOf), shards.map(volumeOf), occluders, yaw);
    this.#firstShard = chunks.length;
    const { length } = this.culler.volumes;
    const counts = new Uint32Array(LEVELS * length);
    this.#details = { counts, spans: new Float32Array(length), levels: new Uint8Array(length) };
    this.#starts = new Uint32Array(LEVELS * length);
    for (const [index, run] of [...chunks, ...shards].entries()) this.#note(index, 0, run);
  }

  addLevels(mesh: SplatMesh, runs: Levels['runs']): void {
    this.#coarser = mesh;
    this.add(mesh);
    for (const [index, own] of runs.entries()) {
      for (const [level, run] of own.entries()) this.#note(index, level + 1, run);
    }
  }

  plan({ sight, solid, budget, expectsCut }: Plan, movers: Movers): void {
    const { culler } = this;
    const { spans, levels } = this.#details;
    for (let index = this.#firstShard; index < levels.length; index++) {
      if (!movers.hasMoved(index - this.#firstShard)) continue;
      movers.moveOf(index - this.#firstShard, turn, shift);
      culler.move(index, turn.multiply(this.#roomTurn), shift);
    }
    culler.cull(sight, solid);
    for (let index = this.#firstShard; index < levels.length; index++) {
      // What is on the move could fly into the picture before the next sort ends.
      if (movers.isMoving(index - this.#firstShard)) culler.verdicts[index] = SHOWN;
    }
    culler.measureSpans(sight.eye, spans);
    for (let index = 0; index < levels.length; index++) {
      levels[index] = expectsCut || culler.verdicts[index] === SHOWN ? 0 : HIDDEN;
    }
    this.#drawn = spendBudget(this.#details, budget);
    lap('budget');
  }

  /** Takes all that is not planned out of the depths that Spark is about to sort. */
  strike(depths: Uint32Array, baseOf: (mesh: SplatMesh) => number): void {
    const [whole, coarser] = [baseOf(this.whole), this.#coarser ? baseOf(this.#coarser) : 0];
    const { counts, levels } = this.#details;
    for (let run = 0; run < counts.length; run++) {
      const level = run % LEVELS;
      if (level === levels[(run - level) / LEVELS]) continue;
      const start = (this.#starts[run] ?? 0) + (level === 0 ? whole : coarser);
      depths.fill(NOWHERE, start, start + (counts[run] ?? 0));
    }
  }

  tally(): Tally {
    const perVerdict = (): number[] => new Array(PASSES.length + 1).fill(0);
    const [chunks, splats] = [perVerdict(), perVerdict()];
    for (const [index, verdict] of this.culler.verdicts.entries()) {
      chunks[verdict] = (chunks[verdict] ?? 0) + 1;
      splats[verdict] = (splats[verdict] ?? 0) + (this.#details.counts[LEVELS * index] ?? 0);
    }
    return { chunks, splats, drawn: this.#drawn };
  }

  #note(index: number, level: number, { start, count }: Pick<Chunk, 'start' | 'count'>): void {
    this.#starts[LEVELS * index + level] = start;
    this.#details.counts[LEVELS * index + level] = count;
  }

  override dispose(): void {
    this.removeFromParent();
    this.whole.dispose();
    this.#coarser?.dispose();
  }
}
