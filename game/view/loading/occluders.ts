/**
 * Finds stand-ins for walls and large furniture: upright slabs that lie wholly within what is opaque.
 * Each wall's direction is cut into layers, and the splats of a few layers are pressed into a picture.
 */
import type { Occluder } from '../culling/depth-buffer.ts';
import { type Cloud, XY, YY, YZ } from './cloud.ts';
import { largestRectangle } from './rectangles.ts';

/** Metres: the side of a cell and the thickness of a layer, in a room of the usual size. */
const CELL = 0.1;
const MOST_CELLS = 320;
const HEIGHTS = { least: -0.2, most: 4 };
const SLAB_LAYERS = 3;
/** Lets through less than 2% of the light. */
const OPAQUE = 4;
/** Square metres that a slab must add to what others cover. */
const LEAST_AREA = 0.6;
const MOST_OCCLUDERS = 96;
/** The share of the splats at either end of an axis that are strays. */
const STRAYS = 0.002;

type Axis = Occluder['axis'];

interface Grid {
  readonly cell: number;
  /** Where the first column, row and layer begin, and how many there are. */
  readonly from: readonly [number, number, number];
  readonly columns: number;
  readonly rows: number;
  readonly layers: number;
}

function extentOf({ centres }: Cloud, splats: Uint32Array, axis: number): [number, number] {
  const places = Float32Array.from(splats, (splat) => centres[3 * splat + axis] ?? 0).sort();
  const strays = Math.floor(STRAYS * places.length);
  return [(places[strays] ?? 0) - 2 * CELL, (places.at(-1 - strays) ?? 0) + 2 * CELL];
}

/** For each cell, how much light its splats stop on the way along `axis`. */
function opticalDepths(cloud: Cloud, splats: Uint32Array, axis: Axis, grid: Grid): Float32Array {
  const { centres, covariances, opacities } = cloud;
  const { cell, from, columns, rows, layers } = grid;
  const across = 2 - axis;
  const depths = new Float32Array(layers * rows * columns);
  // A splat that is smaller than a cell is spread over one, with its light kept.
  const blur = 0.2;
  for (const splat of splats) {
    const layer = Math.floor(((centres[3 * splat + axis] ?? 0) - from[2]) / cell);
    if (layer < 0 || layer >= layers) continue;
    const u = ((centres[3 * splat + across] ?? 0) - from[0]) / cell - 0.5;
    const v = ((centres[3 * splat + 1] ?? 0) - from[1]) / cell - 0.5;
    const uu = (covariances[6 * splat + across] ?? 0) / cell ** 2;
    const vv = (covariances[6 * splat + YY] ?? 0) / cell ** 2;
    const uv = (covariances[6 * splat + (axis === 0 ? YZ : XY)] ?? 0) / cell ** 2;
    const spread = (uu + blur) * (vv + blur) - uv * uv;
    const peak = (opacities[splat] ?? 0) * Math.sqrt(Math.max(uu * vv - uv * uv, 0) / spread);
    const [wide, high] = [2.5 * Math.sqrt(uu + blur), 2.5 * Math.sqrt(vv + blur)];
    const lastColumn = Math.min(u + wide, columns - 1);
    for (let row = Math.max(Math.ceil(v - high), 0); row <= Math.min(v + high, rows - 1); row++) {
      for (let column = Math.max(Math.ceil(u - wide), 0); column <= lastColumn; column++) {
        const [du, dv] = [column - u, row - v];
        const away = ((vv + blur) * du * du - 2 * uv * du * dv + (uu + blur) * dv * dv) / spread;
        const at = (layer * rows + row) * columns + column;
        depths[at] = (depths[at] ?? 0) + peak * Math.exp(-away / 2);
      }
    }
  }
  return depths;
}

function slabsAlong(axis: Axis, depths: Float32Array, grid: Grid): Occluder[] {
  const { cell, from, columns, rows, layers } = grid;
  const cells = rows * columns;
  const slabs = Array.from({ length: Math.max(layers - SLAB_LAYERS + 1, 0) }, (_, layer) => {
    const opaque = new Uint8Array(cells).map((_, at) => {
      let depth = 0;
      for (let more = 0; more < SLAB_LAYERS; more++)
        depth += depths[(layer + more) * cells + at] ?? 0;
      return Number(depth >= OPAQUE);
    });
    return {
      layer,
      opaque,
      covered: new Uint8Array(cells),
      area: opaque.reduce((a, b) => a + b, 0),
    };
  });

  const found: Occluder[] = [];
  // Slabs overlap, so one wall is in several. It goes to the one that has most of it.
  for (const { layer, opaque, covered } of slabs.toSorted((a, b) => b.area - a.area)) {
    for (;;) {
      const { left, right, bottom, top, gain } = largestRectangle(opaque, covered, columns);
      if (gain * cell ** 2 < LEAST_AREA) break;
      for (const near of slabs.slice(Math.max(layer - SLAB_LAYERS + 1, 0), layer + SLAB_LAYERS)) {
        for (let row = bottom; row < top; row++) {
          near.covered.fill(1, row * columns + left, row * columns + right);
        }
      }
      // It is known to be opaque at the cells' centres only.
      found.push({
        axis,
        faces: [from[2] + layer * cell, from[2] + (layer + SLAB_LAYERS) * cell],
        sides: [from[0] + (left + 0.5) * cell, from[0] + (right - 0.5) * cell],
        heights: [from[1] + (bottom + 0.5) * cell, from[1] + (top - 0.5) * cell],
      });
    }
  }
  return found;
}

const areaOf = ({ sides, heights }: Occluder): number =>
  (sides[1] - sides[0]) * (heights[1] - heights[0]);

/** On the room's axes, largest first. `splats` are those that are always drawn, and never move. */
export function findOccluders(cloud: Cloud, splats: Uint32Array): Occluder[] {
  const [x, z] = [extentOf(cloud, splats, 0), extentOf(cloud, splats, 2)];
  const cell = Math.max(CELL, (x[1] - x[0]) / MOST_CELLS, (z[1] - z[0]) / MOST_CELLS);
  const cellsIn = ([least, most]: readonly [number, number]): number =>
    Math.ceil((most - least) / cell);
  return ([0, 2] as const)
    .flatMap((axis) => {
      const [through, across] = axis === 0 ? [x, z] : [z, x];
      const grid: Grid = {
        cell,
        from: [across[0], HEIGHTS.least, through[0]],
        columns: cellsIn(across),
        rows: cellsIn([HEIGHTS.least, HEIGHTS.most]),
        layers: cellsIn(through),
      };
      return slabsAlong(axis, opticalDepths(cloud, splats, axis, grid), grid);
    })
    .sort((a, b) => areaOf(b) - areaOf(a))
    .slice(0, MOST_OCCLUDERS);
}
