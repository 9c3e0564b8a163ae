/** Covering a mask with few rectangles. Masks go row by row, one byte a cell. */

/** `right` and `top` are the first column and row beyond it. */
export interface Rectangle {
  readonly left: number;
  readonly right: number;
  readonly bottom: number;
  readonly top: number;
  /** Its cells that were not covered yet. */
  readonly gain: number;
}

/** Of the rectangles within `mask`, the one with most cells that are not `covered`. */
export function largestRectangle(
  mask: Uint8Array,
  covered: Uint8Array,
  columns: number,
): Rectangle {
  const rows = mask.length / columns;
  const sums = new Int32Array((rows + 1) * (columns + 1));
  const sumTo = (row: number, column: number): number => sums[row * (columns + 1) + column] ?? 0;
  const heights = new Int32Array(columns + 1);
  let best: Rectangle = { left: 0, right: 0, bottom: 0, top: 0, gain: 0 };

  for (let top = 1; top <= rows; top++) {
    let inRow = 0;
    for (let column = 0; column < columns; column++) {
      const at = (top - 1) * columns + column;
      inRow += Number(!covered[at]);
      sums[top * (columns + 1) + column + 1] = sumTo(top - 1, column + 1) + inRow;
      heights[column] = mask[at] ? (heights[column] ?? 0) + 1 : 0;
    }
    // Columns of rising height. Each that a lower one ends is a rectangle that can grow no wider.
    const rising: number[] = [];
    for (let right = 0; right <= columns; right++) {
      while (rising.length > 0 && (heights[rising.at(-1) ?? 0] ?? 0) >= (heights[right] ?? 0)) {
        const bottom = top - (heights[rising.pop() ?? 0] ?? 0);
        const left = (rising.at(-1) ?? -1) + 1;
        const gain =
          sumTo(top, right) - sumTo(top, left) - sumTo(bottom, right) + sumTo(bottom, left);
        if (gain > best.gain) best = { left, right, bottom, top, gain };
      }
      rising.push(right);
    }
  }
  return best;
}
