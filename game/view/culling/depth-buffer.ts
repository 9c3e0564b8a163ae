/** A small picture of how near the occluders are. Where it is in doubt, it says that a thing shows. */
import { Matrix3, type Plane, Vector3 } from 'three';
import { SHAPE_NUMBERS } from './shapes.ts';
import { PARALLAX, type Sight } from './sight.ts';

export const [COLUMNS, ROWS] = [160, 90];
/** Metres by which a thing must lie behind an occluder. */
const TOLERANCE = 0.05;

type Span = readonly [least: number, most: number];

/** An upright slab on the room's axes. It stops a line of sight that passes through both its faces. */
export interface Occluder {
  /** The axis that its faces are square to, and where they cross that. */
  readonly axis: 0 | 2;
  readonly faces: Span;
  /** Along the other level axis. */
  readonly sides: Span;
  readonly heights: Span;
}

const UP = new Vector3(0, 1, 0);
const toView = new Matrix3();
const [through, across, point] = [new Vector3(), new Vector3(), new Vector3()];
/** How fast a pixel's ray goes through, across and up a slab: per column, per row, and at pixel 0. */
const rates = { through: new Vector3(), across: new Vector3(), up: new Vector3() };
/** In the same form. Within a slab's outline, all are positive. */
const edges = Array.from({ length: 8 }, () => new Vector3());
const crossings = new Float64Array(3 * edges.length);

/** Lowers a rate at a pixel's corner to the least that it has anywhere in that pixel. */
const leastInPixel = (rate: Vector3): Vector3 =>
  rate.setZ(rate.z + Math.min(rate.x, 0) + Math.min(rate.y, 0));

export class DepthBuffer {
  /** One over the depth at which all of a pixel is hidden. 0 where nothing hides it. */
  readonly nearness = new Float32Array(COLUMNS * ROWS);
  /** How many occluders have been drawn. */
  drawn = 0;
  /** Takes a point, with a fourth number of 1, to its column and row times its depth, and to its depth. */
  readonly #toPixels = new Float64Array(12);
  /** A volume's centre and half sides, in those three numbers. */
  readonly #seen = new Float64Array(12);
  /** What is nearer could come into view from beyond the buffer's edge. */
  #leastDepth = 0;

  /** `yaw` turns the room's axes to the arena's. Only what lies behind `solid` is sure to be drawn. */
  draw(sight: Sight, occluders: readonly Occluder[], yaw: number, solid: Plane | null): void {
    this.nearness.fill(0);
    this.drawn = 0;
    toView.setFromMatrix4(sight.toView);
    this.#leastDepth = TOLERANCE + sight.leeway.slack / Math.sin(PARALLAX);
    const { elements } = sight.toView;
    for (let column = 0; column < 4; column++) {
      const depth = -(elements[4 * column + 2] ?? 0);
      this.#toPixels[column] =
        (((elements[4 * column] ?? 0) / sight.halfWidth + depth) * COLUMNS) / 2;
      this.#toPixels[4 + column] =
        (((elements[4 * column + 1] ?? 0) / sight.halfHeight + depth) * ROWS) / 2;
      this.#toPixels[8 + column] = depth;
    }
    for (const occluder of occluders) this.#drawOne(sight, occluder, yaw, solid);
  }

  hides(shapes: Float64Array, index: number): boolean {
    if (this.drawn === 0) return false;
    const { nearness } = this;
    const seen = this.#see(shapes, SHAPE_NUMBERS * index);
    const depth = seen[2] ?? 0;
    const nearest =
      depth - Math.abs(seen[5] ?? 0) - Math.abs(seen[8] ?? 0) - Math.abs(seen[11] ?? 0);
    if (nearest <= this.#leastDepth) return false;
    const needed = 1 / (nearest - TOLERANCE);
    // Most that shows, shows at its centre.
    const middle =
      pixelAt((seen[1] ?? 0) / depth, ROWS) * COLUMNS + pixelAt((seen[0] ?? 0) / depth, COLUMNS);
    if ((nearness[middle] ?? 0) < needed) return false;

    let first = COLUMNS;
    let last = 0;
    let bottom = ROWS;
    let top = 0;
    for (let corner = 0; corner < 8; corner++) {
      let x = seen[0] ?? 0;
      let y = seen[1] ?? 0;
      let z = depth;
      for (let side = 0; side < 3; side++) {
        const sign = (corner >> side) & 1 ? 1 : -1;
        x += sign * (seen[3 * side + 3] ?? 0);
        y += sign * (seen[3 * side + 4] ?? 0);
        z += sign * (seen[3 * side + 5] ?? 0);
      }
      first = Math.min(first, pixelAt(x / z, COLUMNS));
      last = Math.max(last, pixelAt(x / z, COLUMNS));
      bottom = Math.min(bottom, pixelAt(y / z, ROWS));
      top = Math.max(top, pixelAt(y / z, ROWS));
    }
    for (let row = bottom; row <= top; row++) {
      const end = row * COLUMNS + last;
      for (let at = row * COLUMNS + first; at <= end; at++)
        if ((nearness[at] ?? 0) < needed) return false;
    }
    return true;
  }

  #see(shapes: Float64Array, start: number): Float64Array {
    const toPixels = this.#toPixels;
    for (let at = 0; at < 12; at += 3) {
      const x = shapes[start + at] ?? 0;
      const y = shapes[start + at + 1] ?? 0;
      const z = shapes[start + at + 2] ?? 0;
      for (let row = 0; row < 3; row++) {
        const turned =
          x * (toPixels[4 * row] ?? 0) +
          y * (toPixels[4 * row + 1] ?? 0) +
          z * (toPixels[4 * row + 2] ?? 0);
        this.#seen[at + row] = at === 0 ? turned + (toPixels[4 * row + 3] ?? 0) : turned;
      }
    }
    return this.#seen;
  }

  /** The slab is made narrower and thicker by the slack, so that it holds from anywhere within that. */
  #drawOne(sight: Sight, occluder: Occluder, yaw: number, solid: Plane | null): void {
    const { axis, faces, sides, heights } = occluder;
    const { eye } = sight;
    const { slack } = sight.leeway;
    through.setScalar(0).setComponent(axis, 1).applyAxisAngle(UP, yaw);
    across
      .setScalar(0)
      .setComponent(2 - axis, 1)
      .applyAxisAngle(UP, yaw);

    let [left, right] = sides;
    if (solid) {
      const [facing, slope] = [solid.normal.dot(through), solid.normal.dot(across)];
      const room = -solid.constant - Math.max(facing * faces[0], facing * faces[1]);
      if (slope > 0) right = Math.min(right, room / slope);
      else if (slope < 0) left = Math.max(left, room / slope);
      else if (room < 0) return;
    }
    const [before, beyond] = [faces[0] - eye.dot(through), eye.dot(through) - faces[1]];
    const near = Math.max(before, beyond) - slack;
    const far = near + faces[1] - faces[0] + 2 * slack;
    if (near <= 0 || Math.min(right - left, heights[1] - heights[0]) <= 2 * slack) return;
    if (beyond > 0) through.negate();

    rateOf(through, sight, rates.through);
    rateOf(across, sight, rates.across);
    rateOf(UP, sight, rates.up);
    const aside = eye.dot(across);
    for (let index = 0; index < edges.length; index++) {
      const sign = index & 1 ? -1 : 1;
      const isSide = index & 2;
      const end = isSide ? (index & 1 ? right : left) - aside : (heights[index & 1] ?? 0) - eye.y;
      const edge = edges[index]
        ?.copy(isSide ? rates.across : rates.up)
        .multiplyScalar(sign * (index & 4 ? far : near))
        .addScaledVector(rates.through, -sign * end - slack);
      if (edge) leastInPixel(edge);
    }
    this.#fill(leastInPixel(rates.through).divideScalar(far));
  }

  #fill({ x: perColumn, y: perRow, z: atStart }: Vector3): void {
    const { nearness } = this;
    // Where each edge crosses row 0, and how far it moves a row. One that is level is made very steep.
    for (let edge = 0; edge < edges.length; edge++) {
      const { x, y, z } = edges[edge] ?? point;
      const steepness = x || 1e-12;
      crossings[3 * edge] = -z / steepness;
      crossings[3 * edge + 1] = -y / steepness;
      crossings[3 * edge + 2] = steepness;
    }
    let isDrawn = false;
    for (let row = 0; row < ROWS; row++) {
      let from = 0;
      let to = COLUMNS - 1;
      for (let at = 0; at < crossings.length && from <= to; at += 3) {
        const crossing = (crossings[at] ?? 0) + row * (crossings[at + 1] ?? 0);
        if ((crossings[at + 2] ?? 0) > 0) from = Math.max(from, crossing);
        else to = Math.min(to, crossing);
      }
      if (from > to) continue;
      const last = to | 0;
      for (let column = Math.ceil(from) | 0; column <= last; column++) {
        const here = perColumn * column + perRow * row + atStart;
        const at = row * COLUMNS + column;
        if (here > (nearness[at] ?? 0)) nearness[at] = here;
        isDrawn = true;
      }
    }
    this.drawn += Number(isDrawn);
  }
}

const pixelAt = (place: number, pixels: number): number =>
  Math.min(Math.max(place, 0), pixels - 1) | 0;

function rateOf(direction: Vector3, { halfWidth, halfHeight }: Sight, target: Vector3): void {
  const { x, y, z } = point.copy(direction).applyMatrix3(toView);
  target.set(
    (2 * x * halfWidth) / COLUMNS,
    (2 * y * halfHeight) / ROWS,
    -z - x * halfWidth - y * halfHeight,
  );
}
