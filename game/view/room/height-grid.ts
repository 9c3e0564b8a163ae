/** Square grids of heights over the floor, row by row, one byte a cell. */
import type { Vector2 } from 'three';

export const GRID_CELLS = 128;

/** The cell that lies so many columns and rows from another, or -1 off the grid. */
function offset(index: number, across: number, down: number): number {
  const column = (index % GRID_CELLS) + across;
  const row = Math.floor(index / GRID_CELLS) + down;
  const isInside = Math.min(column, row) >= 0 && Math.max(column, row) < GRID_CELLS;
  return isInside ? row * GRID_CELLS + column : -1;
}

/** For each cell, the greatest height within `radius`, in the units of `cell`, a cell's size. */
export function dilate(heights: Uint8Array, cell: Vector2, radius: number): Uint8Array {
  const spread = heights.slice();
  const [columns, rows] = [Math.floor(radius / cell.x), Math.floor(radius / cell.y)];
  for (const [index, height] of heights.entries()) {
    if (height === 0) continue;
    for (let down = -rows; down <= rows; down++) {
      for (let across = -columns; across <= columns; across++) {
        if ((across * cell.x) ** 2 + (down * cell.y) ** 2 > radius ** 2) continue;
        const near = offset(index, across, down);
        if (near >= 0) spread[near] = Math.max(spread[near] ?? 0, height);
      }
    }
  }
  return spread;
}

/** The connected groups among the cells whose heights are chosen. */
export function patchesOf(heights: Uint8Array, isChosen: (height: number) => boolean): number[][] {
  const left = new Set([...heights.keys()].filter((index) => isChosen(heights[index] ?? 0)));
  const patches: number[][] = [];
  for (const seed of left) {
    const patch = [seed];
    left.delete(seed);
    for (const index of patch) {
      const beside = [-1, 1].flatMap((step) => [offset(index, step, 0), offset(index, 0, step)]);
      patch.push(...beside.filter((near) => left.delete(near)));
    }
    patches.push(patch);
  }
  return patches;
}
