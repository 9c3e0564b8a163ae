/** A service writes its own log file, which goes on if the supervisor is killed. This follows it. */
import { closeSync, copyFileSync, fstatSync, ftruncateSync, openSync, readSync } from 'node:fs';

const LOG_BYTES = 20e6;
const RECENT_CHARACTERS = 100_000;
const FOLLOW_MS = 250;

/** The site and both workers log this line, at any level, once they serve. */
export const saysReady = (log: string): boolean => log.includes('"msg":"ready"');

export class ServiceLog {
  readonly file: string;
  /** Writers append, so they carry on at the start once the file has been emptied. */
  readonly descriptor: number;
  readonly #echoes: boolean;
  readonly #timer: NodeJS.Timeout;
  #offset: number;
  #recent = '';
  #isClosed = false;

  constructor(file: string, echoes: boolean) {
    this.file = file;
    this.descriptor = openSync(file, 'a+');
    this.#echoes = echoes;
    this.#offset = fstatSync(this.descriptor).size;
    this.#timer = setInterval(() => this.#follow(), FOLLOW_MS).unref();
  }

  /** The last of what has been logged since `forget`. */
  recent(): string {
    this.#take();
    return this.#recent;
  }

  forget(): void {
    this.#take(true);
    this.#recent = '';
  }

  close(): void {
    clearInterval(this.#timer);
    this.#take(true);
    this.#isClosed = true;
    closeSync(this.descriptor);
  }

  #follow(): void {
    this.#take();
    if (fstatSync(this.descriptor).size <= LOG_BYTES) return;
    try {
      copyFileSync(this.file, `${this.file}.old`);
    } catch {
      // On a full disk, emptying the log matters more than keeping it.
    }
    this.#take(true);
    ftruncateSync(this.descriptor);
    this.#offset = 0;
  }

  /** Reads the new lines; the unfinished one too only if no more of it will come. */
  #take(isAll = false): void {
    if (this.#isClosed) return;
    const bytes = Buffer.alloc(Math.max(0, fstatSync(this.descriptor).size - this.#offset));
    const read = readSync(this.descriptor, bytes, 0, bytes.length, this.#offset);
    const length = isAll ? read : bytes.lastIndexOf('\n') + 1;
    const text = bytes.toString('utf8', 0, length);
    this.#offset += length;
    this.#recent = (this.#recent + text).slice(-RECENT_CHARACTERS);
    for (const line of this.#echoes ? text.split('\n').filter(Boolean) : []) {
      (line.startsWith('{') ? process.stdout : process.stderr).write(`${line}\n`);
    }
  }
}
