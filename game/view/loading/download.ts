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
  load<T>(file: Download, parse: (content: ArrayBuffer) => Promise<T>): Promise<T> {
    return this.watch(file, async (report) => parse(await this.#fetch(file, report)));
  }

  /** The same for a file that is loaded elsewhere, by `work` that reports its share done. */
  async watch<T>(
    file: Download,
    work: (report: (share: number) => void) => Promise<T>,
  ): Promise<T> {
    this.#received.set(file, 0);
    try {
      const made = await work((share) => this.#advance(file, share));
      this.#advance(file, 1);
      return made;
    } catch (cause) {
      this.throwIfAbandoned();
      const reason = cause instanceof Error ? cause.message : String(cause);
      throw new Error(`Could not load ${file.name} from ${file.url}: ${reason}`, { cause });
    }
  }

  throwIfAbandoned(): void {
    this.#signal?.throwIfAborted();
  }

  async #fetch(file: Download, report: (share: number) => void): Promise<ArrayBuffer> {
    const ends = [this.#signal, file.patienceMs ? AbortSignal.timeout(file.patienceMs) : undefined];
    const signal = AbortSignal.any(ends.filter((it) => it !== undefined));
    const response = await fetch(file.url, { signal });
    if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    const reader = response.body.getReader();
    let received = 0;
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      chunks.push(read.value);
      received += read.value.length;
      report(received / file.bytes);
    }
    return new Blob(chunks).arrayBuffer();
  }

  #advance(file: Download, share: number): void {
    this.#received.set(file, Math.min(share, 1) * file.bytes);
    let [received, expected] = [0, 0];
    for (const [each, count] of this.#received) {
      received += count;
      expected += each.bytes;
    }
    this.#onProgress(received / expected);
  }
}
