/** Bytes as splat-transform reads them. It is never given a path, so a file cannot name another. */
import { fstatSync, openSync, readSync } from 'node:fs';
import { type ReadSource, ReadStream } from '@playcanvas/splat-transform';

const PIECE_BYTES = 1 << 20;

type Fill = (target: Buffer, position: number) => void;

class Range extends ReadStream {
  readonly #bytes: Bytes;

  constructor(bytes: Bytes) {
    super(bytes.size);
    this.#bytes = bytes;
  }

  async pull(target: Uint8Array): Promise<number> {
    const length = Math.min(target.length, this.#bytes.size - this.bytesRead);
    this.#bytes.fill(Buffer.from(target.buffer, target.byteOffset, length), this.bytesRead);
    this.bytesRead += length;
    return length;
  }

  /** The inherited one takes three times the memory. */
  override async readAll(): Promise<Uint8Array> {
    return this.#bytes.whole();
  }
}

export class Bytes implements ReadSource {
  readonly seekable = true;
  readonly size: number;
  readonly fill: Fill;

  constructor(size: number, fill: Fill) {
    this.size = size;
    this.fill = fill;
  }

  /** The file stays open for as long as the process lives, which is one import. */
  static ofFile(path: string): Bytes {
    const file = openSync(path, 'r');
    return new Bytes(fstatSync(file).size, (target, position) => {
      for (let done = 0; done < target.length; ) {
        const length = Math.min(PIECE_BYTES, target.length - done);
        const read = readSync(file, target, done, length, position + done);
        if (read === 0) throw new Error(`${path} shrank while it was read`);
        done += read;
      }
    });
  }

  static of(buffer: Buffer): Bytes {
    return new Bytes(buffer.length, (target, position) => buffer.copy(target, 0, position));
  }

  static join(first: Bytes, second: Bytes): Bytes {
    return new Bytes(first.size + second.size, (target, position) => {
      const inFirst = Math.max(0, Math.min(target.length, first.size - position));
      if (inFirst > 0) first.fill(target.subarray(0, inFirst), position);
      second.fill(target.subarray(inFirst), Math.max(0, position - first.size));
    });
  }

  /** Cut short where the bytes end. */
  slice(start: number, end = this.size): Bytes {
    const from = Math.max(0, Math.min(start, this.size));
    const size = Math.max(0, Math.min(end, this.size) - from);
    return new Bytes(size, (target, position) => this.fill(target, from + position));
  }

  whole(): Buffer {
    const buffer = Buffer.alloc(this.size);
    this.fill(buffer, 0);
    return buffer;
  }

  *pieces(length = PIECE_BYTES): Generator<Buffer> {
    for (let start = 0; start < this.size; start += length) {
      yield this.slice(start, start + length).whole();
    }
  }

  read(start = 0, end = this.size): ReadStream {
    return new Range(this.slice(start, end));
  }

  close(): void {}
}
