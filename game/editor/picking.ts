/** Which splats lie under a box, a brush or a click. Places on the screen are CSS pixels. */
import type { Matrix4, Vector3 } from 'three';
import type { SplatSet } from '#game/edit/splat-set.ts';
import type { Cloud } from './cloud.ts';
import { FLOOR_KEPT } from './marks.ts';

export interface Spot {
  readonly x: number;
  readonly y: number;
}

export interface Lens {
  /** From the master's space to clip space, and to arena space. */
  readonly toClip: Matrix4;
  readonly toArena: Matrix4;
  readonly width: number;
  readonly height: number;
  /** Pixels that a unit of the master covers, a metre away. */
  readonly focal: number;
  /** What stands where `(x, z) · (front.x, front.y)` is over `front.z` is cut away. */
  readonly front: Vector3;
  /** Metres. So is what is higher. */
  readonly ceiling: number;
}

const CELL = 4;
const WIDEST_CELLS = 12;
/** Metres behind the first surface that still count as the same thing. */
const SURFACE_DEPTH = 0.3;

/** The splats as one still view shows them. */
export class Projection {
  readonly #xs: Float32Array;
  readonly #ys: Float32Array;
  /** Infinite for what is out of the picture. */
  readonly #depths: Float32Array;
  readonly #isInFront: SplatSet;

  /** `hidden` are not drawn, and so neither hide others nor can be picked. */
  constructor({ count, centres, radii }: Cloud, lens: Lens, hidden: SplatSet) {
    const { width, height, front } = lens;
    const [xs, ys, depths] = [
      new Float32Array(count),
      new Float32Array(count),
      new Float32Array(count),
    ];
    const columns = Math.ceil(width / CELL);
    const rows = Math.ceil(height / CELL);
    const surface = new Float32Array(columns * rows).fill(Number.POSITIVE_INFINITY);
    const isInFront = new Uint8Array(count);
    const row = ({ elements }: Matrix4, at: number, index: number): number =>
      (elements[at] ?? 0) * (centres[3 * index] ?? 0) +
      (elements[at + 4] ?? 0) * (centres[3 * index + 1] ?? 0) +
      (elements[at + 8] ?? 0) * (centres[3 * index + 2] ?? 0) +
      (elements[at + 12] ?? 0);

    for (let index = 0; index < count; index++) {
      const depth = row(lens.toClip, 3, index);
      const x = ((1 + row(lens.toClip, 0, index) / depth) * width) / 2;
      const y = ((1 - row(lens.toClip, 1, index) / depth) * height) / 2;
      const up = row(lens.toArena, 1, index);
      const ahead = row(lens.toArena, 0, index) * front.x + row(lens.toArena, 2, index) * front.y;
      const isCut = up > FLOOR_KEPT && ahead > front.z;
      const isFramed = !isCut && depth > 0 && x >= 0 && x < width && y >= 0 && y < height;
      xs[index] = x;
      ys[index] = y;
      depths[index] = isFramed && !hidden[index] ? depth : Number.POSITIVE_INFINITY;
      if (!isFramed || hidden[index] || up > lens.ceiling) continue;
      isInFront[index] = 1;
      const radius = radii[index] ?? 0;
      if (radius === 0) continue;
      const reach = Math.min(Math.floor((radius * lens.focal) / depth / CELL), WIDEST_CELLS);
      const [column, line] = [Math.floor(x / CELL), Math.floor(y / CELL)];
      for (let down = Math.max(line - reach, 0); down <= Math.min(line + reach, rows - 1); down++) {
        const last = down * columns + Math.min(column + reach, columns - 1);
        for (let cell = down * columns + Math.max(column - reach, 0); cell <= last; cell++) {
          if (depth < (surface[cell] ?? 0)) surface[cell] = depth;
        }
      }
    }
    this.#xs = xs;
    this.#ys = ys;
    this.#depths = depths;
    this.#isInFront = isInFront.map((isShown, index) => {
      const cell =
        Math.floor((ys[index] ?? 0) / CELL) * columns + Math.floor((xs[index] ?? 0) / CELL);
      return isShown && Number((depths[index] ?? 0) < (surface[cell] ?? 0) + SURFACE_DEPTH);
    });
  }

  /** `through` takes all that lies behind as well, and the ceiling over a view from above. */
  inBox(from: Spot, to: Spot, through: boolean): SplatSet {
    const [left, right] = [Math.min(from.x, to.x), Math.max(from.x, to.x)];
    const [top, bottom] = [Math.min(from.y, to.y), Math.max(from.y, to.y)];
    return this.#where(through, (x, y) => x >= left && x <= right && y >= top && y <= bottom);
  }

  /** Within `radius` of the line between two spots. */
  underBrush(from: Spot, to: Spot, radius: number, through: boolean): SplatSet {
    const [across, down] = [to.x - from.x, to.y - from.y];
    const squared = across ** 2 + down ** 2 || 1;
    return this.#where(through, (x, y) => {
      const along = Math.min(
        Math.max(((x - from.x) * across + (y - from.y) * down) / squared, 0),
        1,
      );
      return (x - from.x - along * across) ** 2 + (y - from.y - along * down) ** 2 <= radius ** 2;
    });
  }

  #where(through: boolean, isInside: (x: number, y: number) => boolean): SplatSet {
    return this.#isInFront.map((isInFront, index) => {
      const mayPick = through ? Number.isFinite(this.#depths[index]) : isInFront === 1;
      return Number(mayPick && isInside(this.#xs[index] ?? 0, this.#ys[index] ?? 0));
    });
  }
}
