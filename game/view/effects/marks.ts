/** A frame's marks: flat shapes of light or dust, in one array that is used again for each frame. */
import { type Color, MathUtils, Vector3 } from 'three';
import { LOOKS } from '#contracts/effect.ts';

export const SHAPES = [...LOOKS, 'ribbon'] as const;
export const MOST_MARKS = 1024;

/** Where each part of a mark begins among its numbers, and how many those are. */
export const LAYOUT = { corners: 0, ink: 12, style: 16, part: 19, stride: 21 } as const;

/** Metres. Marks that lie closer in depth keep the order in which they were made. */
const SAME_DEPTH = 0.01;

export interface Ink {
  shape: (typeof SHAPES)[number];
  colour: Color;
  opacity: number;
  /** From 0 to 1: how white its middle burns. */
  heat: number;
  /** A ring's thickness as a share of its radius; a puff's pattern. */
  detail: number;
}

/** Both edges of its tail, then of its head, in metres at fighter scale on arena axes. */
export type Corners = readonly [Vector3, Vector3, Vector3, Vector3];

const middle = new Vector3();

export class Marks {
  count = 0;
  readonly #made = new Float32Array(MOST_MARKS * LAYOUT.stride);
  readonly #keys = new Float64Array(MOST_MARKS);

  /** It shows its shape from `from` to `to`, where -1 is the tail and 1 the head. Too many are left out. */
  add(corners: Corners, { shape, colour, opacity, heat, detail }: Ink, from = -1, to = 1): void {
    if (this.count === MOST_MARKS || opacity <= 0) return;
    const made = this.#made;
    const start = this.count++ * LAYOUT.stride;
    for (let corner = 0; corner < 4; corner++) corners[corner]?.toArray(made, start + 3 * corner);
    colour.toArray(made, start + LAYOUT.ink);
    made[start + LAYOUT.ink + 3] = opacity;
    made[start + LAYOUT.style] = SHAPES.indexOf(shape);
    made[start + LAYOUT.style + 1] = heat;
    made[start + LAYOUT.style + 2] = detail;
    made[start + LAYOUT.part] = from;
    made[start + LAYOUT.part + 1] = to;
  }

  /** Farthest first, for a camera that looks along `gaze`. */
  sortInto(sorted: Float32Array, gaze: Vector3): void {
    const [made, keys] = [this.#made, this.#keys.subarray(0, this.count)];
    for (let mark = 0; mark < this.count; mark++) {
      const start = mark * LAYOUT.stride;
      const depth =
        middle.fromArray(made, start).dot(gaze) + middle.fromArray(made, start + 9).dot(gaze);
      keys[mark] = Math.round(-depth / (2 * SAME_DEPTH)) * MOST_MARKS + mark;
    }
    keys.sort();
    for (let place = 0; place < this.count; place++) {
      const from = MathUtils.euclideanModulo(keys[place] ?? 0, MOST_MARKS) * LAYOUT.stride;
      for (let at = 0; at < LAYOUT.stride; at++)
        sorted[place * LAYOUT.stride + at] = made[from + at] ?? 0;
    }
  }
}

/** A number from 0 to 1 that looks random, and is the same for the same arguments. */
export const scatter = (seed: number, index: number, trait: number): number =>
  MathUtils.euclideanModulo(
    Math.sin((seed % 997) * 12.9898 + index * 78.233 + trait * 37.719) * 43758.5453,
    1,
  );
