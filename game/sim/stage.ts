/** The floor that fighters may stand on: a polygon with holes, in millimetres at fighter scale. */
import { along, divide, lengthOf, type Point, scaled, unit } from './geometry.ts';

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
  /** No body whose centre is outside this box touches the edge. */
  readonly minX: number;
  readonly maxX: number;
  readonly minZ: number;
  readonly maxZ: number;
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

export interface Stage extends Boundary {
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
    minX: Math.min(from.x, to.x) - BODY_RADIUS,
    maxX: Math.max(from.x, to.x) + BODY_RADIUS,
    minZ: Math.min(from.z, to.z) - BODY_RADIUS,
    maxZ: Math.max(from.z, to.z) + BODY_RADIUS,
  };
}

export function boundaryOf(edges: readonly Edge[]): Boundary {
  const minX = Math.min(...edges.map((edge) => edge.minX));
  const maxX = Math.max(...edges.map((edge) => edge.maxX));
  const minZ = Math.min(...edges.map((edge) => edge.minZ));
  const maxZ = Math.max(...edges.map((edge) => edge.maxZ));
  const cellSize = Math.ceil(Math.max(maxX - minX, maxZ - minZ) / CELLS_ACROSS);
  const none: Edge[] = [];
  const cells = Array.from({ length: CELLS_ACROSS * CELLS_ACROSS }, (_, cell) => {
    const x = minX + (cell % CELLS_ACROSS) * cellSize;
    const z = minZ + ((cell / CELLS_ACROSS) | 0) * cellSize;
    const near = edges.filter(
      (it) => it.minX < x + cellSize && it.maxX > x && it.minZ < z + cellSize && it.maxZ > z,
    );
    return near.length > 0 ? near : none;
  });
  return { edges, cells, cellSize, minX, minZ };
}

export interface Touch extends Point {
  readonly wall: boolean;
}

/** The nearest point of the edges that a body here would overlap, or null where it is clear. */
export function touchedPoint(boundary: Boundary, x: number, z: number): Touch | null {
  const column = ((x - boundary.minX) / boundary.cellSize) | 0;
  const row = ((z - boundary.minZ) / boundary.cellSize) | 0;
  const edges = boundary.cells[row * CELLS_ACROSS + column];
  if (edges === undefined || edges.length === 0) return null;
  let touched: Touch | null = null;
  let nearest = BODY_RADIUS;
  for (const edge of edges) {
    if (x <= edge.minX || x >= edge.maxX || z <= edge.minZ || z >= edge.maxZ) continue;
    const foot = along(x - edge.x, z - edge.z, edge.directionX, edge.directionZ);
    const onEdge = Math.max(0, Math.min(edge.length, foot));
    const pointX = edge.x + scaled(edge.directionX, onEdge);
    const pointZ = edge.z + scaled(edge.directionZ, onEdge);
    const distance = lengthOf(x - pointX, z - pointZ);
    if (distance < nearest) {
      nearest = distance;
      touched = { x: pointX, z: pointZ, wall: edge.wall };
    }
  }
  return touched;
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
      if (lengthOf(x - body.x, z - body.z) > BODY_RADIUS) return;
      body.x = x;
      body.z = z;
      return;
    }
    const distance = lengthOf(x - touched.x, z - touched.z);
    if (distance === 0) return;
    x = touched.x + divide((x - touched.x) * (BODY_RADIUS + SKIN), distance);
    z = touched.z + divide((z - touched.z) * (BODY_RADIUS + SKIN), distance);
  }
}
