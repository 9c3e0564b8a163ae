/** Whole numbers as few bytes each: seven bits to a byte, lowest first, with the sign in the lowest bit. */
import { ReplayError } from './error.ts';

const MOST_BYTES_A_NUMBER = 5;

export class ByteWriter {
  #bytes = new Uint8Array(1024);
  #length = 0;

  get bytes(): Uint8Array<ArrayBuffer> {
    return this.#bytes.subarray(0, this.#length);
  }

  number(value: number): void {
    this.#makeRoom(MOST_BYTES_A_NUMBER);
    let left = value < 0 ? -2 * value - 1 : 2 * value;
    for (; left >= 128; left = Math.floor(left / 128))
      this.#bytes[this.#length++] = 128 + (left % 128);
    this.#bytes[this.#length++] = left;
  }

  /** With its length before it. */
  block(bytes: Uint8Array): void {
    this.number(bytes.length);
    this.#makeRoom(bytes.length);
    this.#bytes.set(bytes, this.#length);
    this.#length += bytes.length;
  }

  #makeRoom(more: number): void {
    if (this.#length + more <= this.#bytes.length) return;
    const larger = new Uint8Array(2 * (this.#length + more));
    larger.set(this.bytes);
    this.#bytes = larger;
  }
}

export class ByteReader {
  readonly #bytes: Uint8Array;
  readonly #part: string;
  readonly #noun: string;
  #at = 0;

  /** For its errors, `part` names what is read, and `noun` the file. */
  constructor(bytes: Uint8Array, part: string, noun = 'replay') {
    this.#noun = noun;
    this.#bytes = bytes;
    this.#part = part;
  }

  number(least = -(2 ** 32), most = 2 ** 32): number {
    let folded = 0;
    for (let place = 0; place < MOST_BYTES_A_NUMBER; place++) {
      const byte = this.#bytes[this.#at++];
      if (byte === undefined) throw this.fault('it ends too soon');
      folded += (byte % 128) * 128 ** place;
      if (byte >= 128) continue;
      const value = folded % 2 === 0 ? folded / 2 : -(folded + 1) / 2;
      if (value >= least && value <= most) return value;
      break;
    }
    throw this.fault('a number is out of range');
  }

  /** Of things that follow, and take at least a byte each. */
  count(): number {
    const count = this.number(0);
    if (count > this.#bytes.length - this.#at) throw this.fault('it ends too soon');
    return count;
  }

  block(): Uint8Array {
    const length = this.count();
    this.#at += length;
    return this.#bytes.subarray(this.#at - length, this.#at);
  }

  fault(what: string): ReplayError {
    return new ReplayError(`This ${this.#noun} is damaged at its ${this.#part}: ${what}.`);
  }
}
