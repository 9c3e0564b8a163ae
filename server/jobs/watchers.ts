import { setTimeout as sleep } from 'node:timers/promises';
import { isUnfinished, type JobProgress } from '#contracts/job.ts';

/** Gets null when the job is gone. */
type Watcher = (progress: JobProgress | null) => void;

/** Asks about each watched job once per interval, however many are watching it. */
export class JobWatchers {
  readonly #byJob = new Map<string, Set<Watcher>>();
  readonly #read: (id: string) => Promise<JobProgress | null>;
  readonly #pause: () => Promise<void>;

  constructor(read: (id: string) => Promise<JobProgress | null>, pause = () => sleep(1000)) {
    this.#read = read;
    this.#pause = pause;
  }

  /** Calls `watcher` until the job has ended, or until the result is called. */
  watch(id: string, watcher: Watcher): () => void {
    const known = this.#byJob.get(id);
    const watchers = known ?? new Set();
    watchers.add(watcher);
    if (known === undefined) {
      this.#byJob.set(id, watchers);
      void this.#poll(id, watchers);
    }
    return () => watchers.delete(watcher);
  }

  async #poll(id: string, watchers: Set<Watcher>): Promise<void> {
    while (watchers.size > 0) {
      try {
        const progress = await this.#read(id);
        for (const watcher of watchers) watcher(progress);
        if (progress === null || !isUnfinished(progress.status)) break;
      } catch (error) {
        console.warn(`Cannot read the progress of job ${id}:`, String(error));
      }
      await this.#pause();
    }
    this.#byJob.delete(id);
  }
}
