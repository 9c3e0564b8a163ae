/** Decides which chunks can be seen, in three passes, each dearer and finer than the one before. */
import type { Plane, Quaternion, Vector3 } from 'three';
import { lap } from '../timing.ts';
import { DepthBuffer, type Occluder } from './depth-buffer.ts';
import { Octree } from './octree.ts';
import { isOutside, SHAPE_NUMBERS, writeShape } from './shapes.ts';
import type { Sight } from './sight.ts';
import type { Volume } from './volume.ts';

export const PASSES = ['octree', 'frustum', 'occlusion'] as const;

/** A verdict is the number of passes that a volume has come through. */
export const SHOWN = PASSES.length;

export class Culler {
  /** The fixed ones, and then those that move. */
  readonly volumes: readonly Volume[];
  readonly verdicts: Uint8Array;
  readonly octree: Octree;
  readonly occluders: readonly Occluder[];
  readonly yaw: number;
  readonly #firstMoving: number;
  readonly #shapes: Float64Array;
  readonly #depths = new DepthBuffer();

  /** `yaw` turns the occluders' axes to the arena's. */
  constructor(
    fixed: readonly Volume[],
    moving: readonly Volume[],
    occluders: readonly Occluder[],
    yaw: number,
  ) {
    this.volumes = [...fixed, ...moving];
    this.verdicts = new Uint8Array(this.volumes.length);
    this.octree = new Octree(fixed.map(({ box }) => box));
    this.occluders = occluders;
    this.yaw = yaw;
    this.#firstMoving = fixed.length;
    this.#shapes = new Float64Array(SHAPE_NUMBERS * this.volumes.length);
    for (const [index, volume] of this.volumes.entries()) writeShape(this.#shapes, index, volume);
  }

  /** One of those that move has a new transform. */
  move(index: number, turn: Quaternion, shift: Vector3): void {
    const volume = this.volumes[index];
    if (volume) writeShape(this.#shapes, index, volume.place(turn, shift));
  }

  /** Roughly the radians that each volume spans, or 0 if it is culled. */
  measureSpans({ x, y, z }: Vector3, spans: Float32Array): void {
    const shapes = this.#shapes;
    for (let index = 0; index < spans.length; index++) {
      const start = SHAPE_NUMBERS * index;
      const across = (shapes[start] ?? 0) - x;
      const up = (shapes[start + 1] ?? 0) - y;
      const along = (shapes[start + 2] ?? 0) - z;
      const span = (shapes[start + 12] ?? 0) / Math.sqrt(across * across + up * up + along * along);
      spans[index] = this.verdicts[index] === SHOWN ? Math.min(span, 1) : 0;
    }
  }

  /** Occluders count only behind `solid`: before it, they may be cut away. */
  cull(sight: Sight, solid: Plane | null): void {
    const { verdicts } = this;
    const shapes = this.#shapes;
    // What moves is in no octree, and comes through unasked.
    verdicts.fill(0, 0, this.#firstMoving).fill(1, this.#firstMoving);
    this.octree.query(sight.box, sight.eye, sight.reach, verdicts);
    lap('octree');

    for (let index = 0; index < verdicts.length; index++) {
      if (verdicts[index] !== 1) continue;
      if (sight.isAllRound) verdicts[index] = SHOWN;
      else if (!isOutside(shapes, index, sight.planes)) verdicts[index] = 2;
    }
    lap('frustum');

    if (sight.isAllRound) return;
    this.#depths.draw(sight, this.occluders, this.yaw, solid);
    for (let index = 0; index < verdicts.length; index++) {
      if (verdicts[index] === 2 && !this.#depths.hides(shapes, index)) verdicts[index] = SHOWN;
    }
    lap('occlusion');
  }
}
