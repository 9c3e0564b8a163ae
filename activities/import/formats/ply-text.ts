/** The rows of a PLY that was saved as text. */
import type { Bytes } from '../bytes.ts';
import { damaged, truncated } from '../refusals.ts';

const MOST_LINE_BYTES = 1 << 16;
const BATCH_ROWS = 4096;

function* linesOf(body: Bytes): Generator<string> {
  let rest = '';
  for (const piece of body.pieces()) {
    const lines = (rest + piece.toString('latin1')).split('\n');
    rest = lines.pop() ?? '';
    if (rest.length > MOST_LINE_BYTES) throw damaged('one of its lines has no end');
    yield* lines;
  }
  yield rest;
}

/** C and Python print infinity as "inf". Any other word is NaN, and counted as such later. */
function numberOf(word: string | undefined): number {
  const number = Number(word);
  return Number.isNaN(number) ? Number(word?.replace(/inf(inity)?$/i, 'Infinity')) : number;
}

export interface TextTable {
  /** Rows of other elements that come first. */
  skip: number;
  count: number;
  width: number;
  /** Which of a row's numbers are wanted. */
  columns: number[];
}

/** The wanted columns as little-endian doubles, a batch of rows at a time. */
export async function* packTextRows(body: Bytes, table: TextTable): AsyncGenerator<Buffer> {
  const { skip, count, width, columns } = table;
  const lines = linesOf(body)
    .map((line) => line.trim())
    .filter((line) => line !== '')
    .drop(skip);
  for (let start = 0; start < count; start += BATCH_ROWS) {
    const rows = Math.min(BATCH_ROWS, count - start);
    const batch = new Float64Array(rows * columns.length);
    for (let row = 0; row < rows; row++) {
      const words = lines.next().value?.split(/\s+/) ?? [];
      if (words.length !== width) {
        if (words.length < width && lines.next().done) throw truncated();
        throw damaged(`splat ${start + row + 1} has ${words.length} values instead of ${width}`);
      }
      for (const [index, column] of columns.entries()) {
        batch[row * columns.length + index] = numberOf(words[column]);
      }
    }
    yield Buffer.from(batch.buffer);
  }
}
