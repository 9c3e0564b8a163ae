import { countOf, keepRows, OPACITY, type Rows, SCALE, valueAt, WIDTH } from './rows.ts';

/** Keeps the splats that cover most, in order and in place. */
export function dropFaintest(rows: Rows, count: number): Rows {
  if (countOf(rows) <= count) return rows;
  const cover = new Float32Array(countOf(rows));
  for (let row = 0; row < cover.length; row++) {
    const at = row * WIDTH;
    const a = valueAt(rows, at + SCALE);
    const b = valueAt(rows, at + SCALE + 1);
    const c = valueAt(rows, at + SCALE + 2);
    cover[row] = valueAt(rows, at + OPACITY) * Math.exp(a + b + c - Math.min(a, b, c));
  }
  const best = cover.toSorted().subarray(-count);
  const least = valueAt(best, 0);
  let ties = best.lastIndexOf(least) + 1;
  return keepRows(rows, (at) => {
    const own = valueAt(cover, at / WIDTH);
    return own > least || (own === least && ties-- > 0);
  });
}
