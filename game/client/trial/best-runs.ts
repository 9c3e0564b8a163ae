/** The best run on each course, kept in the browser. Where storage fails, it lasts as long as the page. */
import type { InputRuns } from '#contracts/replay.ts';
import type { Bytes } from '#game/replay/envelope.ts';
import { transact } from '../browser-store.ts';

const BESTS = { database: 'splat-fighter.trials', store: 'bests', keyPath: 'course' };

export interface BestRun {
  /** The course's key. */
  readonly course: string;
  readonly ticks: number;
  readonly ghost: Bytes;
  /** With these it can still be posted, if that failed when it was run. */
  readonly fighter: string;
  readonly rules: string;
  readonly inputs: InputRuns;
}

const ofThisPage = new Map<string, BestRun>();

const beats = (run: BestRun, other: BestRun | undefined): boolean =>
  other === undefined || run.ticks < other.ticks;

export async function bestRunOn(course: string): Promise<BestRun | undefined> {
  const stored = await transact<BestRun | undefined>(BESTS, 'readonly', (store) =>
    store.get(course),
  ).catch(() => undefined);
  const unsaved = ofThisPage.get(course);
  return unsaved && beats(unsaved, stored) ? unsaved : stored;
}

/** It takes the place of a slower run only. Resolves to whether the browser could store it. */
export function keepIfFaster(run: BestRun): Promise<boolean> {
  if (beats(run, ofThisPage.get(run.course))) ofThisPage.set(run.course, run);
  // Compared inside the transaction, since another tab may have done better meanwhile.
  return transact<BestRun | undefined>(BESTS, 'readwrite', (store) => {
    const reading = store.get(run.course);
    reading.onsuccess = () => beats(run, reading.result) && store.put(run);
    return reading;
  }).then(
    () => true,
    () => false,
  );
}
