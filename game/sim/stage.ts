/** The floor that fighters may stand on: a polygon with holes, in millimetres at fighter scale. */
import type { Furniture } from './furniture.ts';
import { along, divide, isNoLonger, lengthOf, type Point, scaled, unit } from './geometry.ts';

export const BODY_RADIUS = 250;

/** A body pushed off an edge ends this much clear of it, which rounding cannot undo. */
const SKIN = 2;
const SLIDE_ATTEMPTS = 4;
/** The floor is cut into this many cells each way, to find the edges near a body. */
const CELLS_ACROSS = 32;

export interface Edge {
  readonly x: number;
  readonly z: number;
  readonly directionX: number;
  readonly directionZ: number;
  readonly length: number;
  /** Solid, as opposed to the end of the open floor. Both stop a fighter. */
  readonly wall: boolean;
}

/** The edges of the outline and of every hole. */
export interface Boundary {
  readonly edges: readonly Edge[];
  /** Row by row from `minX` and `minZ` on, the few edges that a body in each cell could touch. */
  readonly cells: readonly (readonly Edge[])[];
  readonly cellSize: number;
  readonly minX: number;
  readonly minZ: number;
}

export interface Stage extends Boundary, Furniture {
  /** Both are inside the outline and clear of every edge. */
  readonly spawns: readonly [Readonly<Point>, Readonly<Point>];
}

export function edgeBetween(from: Readonly<Point>, to: Readonly<Point>, wall: boolean): Edge {
  const direction = unit(to.x - from.x, to.z - from.z);
  return {
    x: from.x,
    z: from.z,
    directionX: direction.x,
    directionZ: direction.z,
    length: lengthOf(to.x - from.x, to.z - from.z),
    wall,
  };
}

/** The edges form closed rings, so their starts are all the corners. */
export function boundaryOf(edges: readonly Edge[]): Boundary {
  const xs = edges.map(({ x }) => x);
  const zs = edges.map(({ z }) => z);
  const minX = Math.min(...xs) - BODY_RADIUS;
  const minZ = Math.min(...zs) - BODY_RADIUS;
  const span = Math.max(Math.max(...xs) - minX, Math.max(...zs) - minZ) + BODY_RADIUS;
  const cellSize = Math.ceil(span / CELLS_ACROSS);
  const grid = { cellSize, minX, minZ };
  const none: Edge[] = [];
  const cells = Array.from({ length: CELLS_ACROSS * CELLS_ACROSS }, (_, cell) => {
    const near = edges.filter((edge) => isNear(grid, cell, edge, BODY_RADIUS + SKIN));
    return near.length > 0 ? near : none;
  });
  return { edges, cells, cellSize, minX, minZ };
}

type Grid = Pick<Boundary, 'cellSize' | 'minX' | 'minZ'>;

/** Whether any point of a cell could be `within` so far of an edge. */
function isNear({ cellSize, minX, minZ }: Grid, cell: number, edge: Edge, within: number): boolean {
  const x = minX + (cell % CELLS_ACROSS) * cellSize + (cellSize >> 1);
  const z = minZ + ((cell / CELLS_ACROSS) | 0) * cellSize + (cellSize >> 1);
  return nearestTouch([edge], x, z, within + lengthOf(cellSize, cellSize) / 2) !== null;
}

export function cellsNear(boundary: Boundary, edge: Edge, within: number): number[] {
  return [...boundary.cells.keys()].filter((cell) => isNear(boundary, cell, edge, within));
}

export function cellAt({ cellSize, minX, minZ }: Grid, x: number, z: number): number {
  return (((z - minZ) / cellSize) | 0) * CELLS_ACROSS + (((x - minX) / cellSize) | 0);
}

export function nearestOn(edge: Edge, x: number, z: number): Point {
  const foot = along(x - edge.x, z - edge.z, edge.directionX, edge.directionZ);
  const onEdge = Math.max(0, Math.min(edge.length, foot));
  return {
    x: edge.x + scaled(edge.directionX, onEdge),
    z: edge.z + scaled(edge.directionZ, onEdge),
  };
}

export interface Touch extends Point {
  readonly wall: boolean;
}

/** The nearest point of the edges that a body here would overlap, or null where it is clear. */
export function touchedPoint(boundary: Boundary, x: number, z: number): Touch | null {
  const edges = boundary.cells[cellAt(boundary, x, z)];
  return edges && edges.length > 0 ? nearestTouch(edges, x, z, BODY_RADIUS) : null;
}

function nearestTouch(edges: readonly Edge[], x: number, z: number, within: number): Touch | null {
  let touch: Touch | null = null;
  let nearest = within * within;
  for (const edge of edges) {
    const { x: pointX, z: pointZ } = nearestOn(edge, x, z);
    const squared = (x - pointX) * (x - pointX) + (z - pointZ) * (z - pointZ);
    if (squared < nearest) {
      nearest = squared;
      touch = { x: pointX, z: pointZ, wall: edge.wall };
    }
  }
  return touch;
}

/**
 * Moves a body, sliding along the edges in its way. It only ever goes from one clear place to
 * another less than its own width away, so it cannot cross an edge.
 */
export function slide(stage: Stage, body: Point, stepX: number, stepZ: number): void {
  if (stepX === 0 && stepZ === 0) return;
  let x = body.x + stepX;
  let z = body.z + stepZ;
  for (let attempt = 0; attempt < SLIDE_ATTEMPTS; attempt++) {
    const touched = touchedPoint(stage, x, z);
    if (touched === null) {
      if (!isNoLonger(x - body.x, z - body.z, BODY_RADIUS)) return;
      // V8 gives a touch the shape of an arena's corner, whose fields are floats. Unless they are
      // made whole again here, it boxes every fighter's position, and each copy allocates more.
      body.x = x | 0;
      body.z = z | 0;
      return;
    }
    const distance = lengthOf(x - touched.x, z - touched.z);
    if (distance === 0) return;
    x = touched.x + divide((x - touched.x) * (BODY_RADIUS + SKIN), distance);
    z = touched.z + divide((z - touched.z) * (BODY_RADIUS + SKIN), distance);
  }
}
