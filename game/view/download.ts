/** Fetches the files of a fight, with one measure of progress for them all. */

export interface Download {
  /** What it is, in a player's words: "the room". */
  readonly name: string;
  readonly url: string;
  /** Its likely size, which weighs it against the others. */
  readonly bytes: number;
  /** It fails if it takes longer. */
  readonly patienceMs?: number;
}

export class Downloads {
  readonly #received = new Map<Download, number>();
  readonly #onProgress: (fraction: number) => void;
  readonly #signal: AbortSignal | undefined;

  constructor(onProgress: (fraction: number) => void, signal: AbortSignal | undefined) {
    this.#onProgress = onProgress;
    this.#signal = signal;
  }

  /** Rejects with an error that names the file, unless the signal was the cause. */
  async load<T>(file: Download, parse: (content: ArrayBuffer) => Promise<T>): Promise<T> {
    this.#received.set(file, 0);
    try {
      return await parse(await this.#fetch(file));
    } catch (cause) {
      this.throwIfAbandoned();
      const reason = cause instanceof Error ? cause.message : String(cause);
      throw new Error(`Could not load ${file.name} from ${file.url}: ${reason}`, { cause });
    }
  }

  throwIfAbandoned(): void {
    this.#signal?.throwIfAborted();
  }

  async #fetch(file: Download): Promise<ArrayBuffer> {
    const ends = [this.#signal, file.patienceMs ? AbortSignal.timeout(file.patienceMs) : undefined];
    const signal = AbortSignal.any(ends.filter((it) => it !== undefined));
    const response = await fetch(file.url, { signal });
    if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    const reader = response.body.getReader();
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      chunks.push(read.value);
      this.#advance(file, read.value.length);
    }
    this.#advance(file, file.bytes);
    return new Blob(chunks).arrayBuffer();
  }

  #advance(file: Download, bytes: number): void {
    this.#received.set(file, Math.min((this.#received.get(file) ?? 0) + bytes, file.bytes));
    let [received, expected] = [0, 0];
    for (const [each, count] of this.#received) {
      received += count;
      expected += each.bytes;
    }
    this.#onProgress(received / expected);
  }
}
