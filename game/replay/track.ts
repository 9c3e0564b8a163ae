/** Every snapshot of a match, so that it can be shown without the rules that it was played under. */
import type { Snapshot } from '#game/sim/snapshot.ts';
import type { ByteReader, ByteWriter } from './bytes.ts';
import { type Cell, columnsFor, type Kind, rowOf, snapshotFrom } from './columns.ts';
import { newerReplay } from './error.ts';

/** The ticks at which one number of a snapshot changes, and what it becomes. It starts at tick 0. */
interface Column {
  readonly kind: Kind;
  readonly ticks: number[];
  readonly values: number[];
}

function valueAt({ ticks, values }: Column, tick: number): number {
  let [low, high] = [0, ticks.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if ((ticks[middle] ?? 0) <= tick) low = middle;
    else high = middle - 1;
  }
  return values[low] ?? 0;
}

export class Track {
  /** Of its last snapshot. */
  lastTick = -1;
  readonly names: string[];
  readonly #props: number;
  readonly #columns: readonly Column[];

  constructor(props: number, names: readonly string[] = []) {
    this.names = [...names];
    this.#props = props;
    this.#columns = columnsFor(props).map((kind) => ({ kind, ticks: [], values: [] }));
  }

  /** The next tick's. */
  add(snapshot: Snapshot): void {
    const row = rowOf(snapshot);
    this.lastTick++;
    for (const [index, { ticks, values }] of this.#columns.entries()) {
      const value = this.#numberOf(row[index] ?? 0);
      if (value === values.at(-1)) continue;
      ticks.push(this.lastTick);
      values.push(value);
    }
  }

  at(tick: number): Snapshot {
    let index = 0;
    const next = (): Cell => {
      const column = this.#columns[index++];
      const value = column ? valueAt(column, tick) : 0;
      return column && 'names' in column.kind ? (this.names[value] ?? '') : value;
    };
    return snapshotFrom(next, tick, this.#props);
  }

  /** Column by column, and as differences: then most bytes repeat, and compress well. */
  write(writer: ByteWriter): void {
    for (const { ticks, values } of this.#columns) {
      writer.number(ticks.length);
      for (const list of [ticks, values]) {
        for (const [index, number] of list.entries())
          writer.number(number - (list[index - 1] ?? 0));
      }
    }
  }

  /** Fills an empty track. Whatever it accepts can be drawn. */
  read(reader: ByteReader, lastTick: number): this {
    this.lastTick = lastTick;
    for (const { kind, ticks, values } of this.#columns) {
      const changes = reader.count();
      ticks.push(reader.number(0, 0));
      while (ticks.length < changes) {
        const before = ticks.at(-1) ?? 0;
        ticks.push(before + reader.number(1, lastTick - before));
      }
      const { least, most } = 'names' in kind ? { least: 0, most: this.names.length - 1 } : kind;
      while (values.length < ticks.length) {
        const before = values.at(-1) ?? 0;
        values.push(before + reader.number(least - before, most - before));
      }
      const isKnown = (value: number): boolean =>
        !('names' in kind) || kind.names.includes(this.names[value] ?? '');
      if (![...new Set(values)].every(isKnown)) throw newerReplay();
    }
    return this;
  }

  #numberOf(cell: Cell): number {
    if (typeof cell === 'number') return cell;
    const known = this.names.indexOf(cell);
    return known >= 0 ? known : this.names.push(cell) - 1;
  }
}
