/** The latest matches, kept in the browser. Where storage is blocked or full, there are just none, or fewer. */
import { transact } from '../browser-store.ts';

export const MOST_SHELVED = 20;
const SHELF = { database: 'splat-fighter.replays', store: 'matches', keyPath: 'playedAt' };

export interface Shelved {
  /** Its key. */
  readonly playedAt: number;
  readonly title: string;
  readonly arena: string | null;
  readonly ticks: number;
  readonly bytes: Uint8Array<ArrayBuffer>;
}

/** Resolves to its key, or to null if it could not be kept. The oldest make way. */
export function shelve(entry: Shelved): Promise<number | null> {
  return transact(SHELF, 'readwrite', (store) => {
    store.put(entry);
    const keys = store.getAllKeys();
    keys.onsuccess = () => {
      for (const key of keys.result.slice(0, -MOST_SHELVED)) store.delete(key);
    };
    return keys;
  }).then(
    () => entry.playedAt,
    () => null,
  );
}

/** Newest first. */
export function shelved(): Promise<Shelved[]> {
  return transact<Shelved[]>(SHELF, 'readonly', (store) => store.getAll()).then(
    (all) => all.reverse(),
    () => [],
  );
}

export async function unshelve(playedAt: number): Promise<void> {
  await transact(SHELF, 'readwrite', (store) => store.delete(playedAt)).catch(() => {});
}
