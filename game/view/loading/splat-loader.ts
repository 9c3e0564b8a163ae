/** The page's side of the worker that loads splats. It does one thing at a time. */
import type { ArenaManifest } from '#contracts/arena.ts';
import type { Answer, Indexed, Levels, Order, SplatFile } from './messages.ts';

export class SplatLoader {
  readonly #worker = new Worker(new URL('./splats.worker.ts', import.meta.url), { type: 'module' });
  #abandon: (reason: unknown) => void = () => {};
  #isClosed = false;

  splats(
    file: SplatFile,
    arena: ArenaManifest,
    report?: (share: number) => void,
  ): Promise<Indexed> {
    return this.#ask({ wanted: 'splats', file, arena }, report);
  }

  /** Of the last splats. */
  levels(): Promise<Levels> {
    return this.#ask({ wanted: 'levels' });
  }

  /** Ends its download, and gives back all the memory that decoding took. */
  close(): void {
    this.#isClosed = true;
    this.#worker.terminate();
    this.#abandon(new DOMException('The loader was closed.', 'AbortError'));
  }

  #ask<Made>(order: Order, report?: (share: number) => void): Promise<Made> {
    return new Promise((resolve, reject) => {
      this.#abandon = reject;
      if (this.#isClosed) return this.close();
      this.#worker.onerror = ({ message }) =>
        reject(new Error(message ?? 'its reader did not start'));
      this.#worker.onmessage = ({ data }: MessageEvent<Answer>) => {
        if ('progress' in data) report?.(data.progress);
        else if ('failure' in data) reject(new Error(data.failure));
        else resolve(data.made as Made);
      };
      this.#worker.postMessage(order);
    });
  }
}
