import { setTimeout as sleep } from 'node:timers/promises';
import { isUnfinished, type JobProgress } from '#contracts/job.ts';
import { log } from '../log.ts';

/** Gets null when the job is gone. */
type Watcher = (progress: JobProgress | null) => void;
type Read = (ids: string[]) => Promise<JobProgress[]>;

/** Asks about all watched jobs together, once per interval, however many are watching each. */
export class JobWatchers {
  readonly #byJob = new Map<string, Set<Watcher>>();
  readonly #read: Read;
  readonly #pause: () => Promise<void>;
  #isPolling = false;

  constructor(read: Read, pause = () => sleep(1000)) {
    this.#read = read;
    this.#pause = pause;
  }

  get count(): number {
    return [...this.#byJob.values()].reduce((sum, watchers) => sum + watchers.size, 0);
  }

  /** Calls `watcher` until the job has ended, or until the result is called. */
  watch(id: string, watcher: Watcher): () => void {
    const watchers = this.#byJob.get(id) ?? new Set();
    this.#byJob.set(id, watchers.add(watcher));
    if (!this.#isPolling) void this.#poll();
    return () => {
      if (watchers.delete(watcher) && watchers.size === 0) this.#byJob.delete(id);
    };
  }

  async #poll(): Promise<void> {
    this.#isPolling = true;
    while (this.#byJob.size > 0) {
      await this.#tell().catch((error: unknown) => log.warn({ err: error }, 'No progress read.'));
      await this.#pause();
    }
    this.#isPolling = false;
  }

  async #tell(): Promise<void> {
    const ids = [...this.#byJob.keys()];
    const known = new Map((await this.#read(ids)).map((progress) => [progress.id, progress]));
    for (const id of ids) {
      const progress = known.get(id) ?? null;
      const watchers = this.#byJob.get(id) ?? new Set();
      for (const watcher of watchers) watcher(progress);
      if (progress !== null && isUnfinished(progress.status)) continue;
      watchers.clear();
      this.#byJob.delete(id);
    }
  }
}
