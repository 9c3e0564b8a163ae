import { useSyncExternalStore } from 'react';
import type { Practice, PracticeState } from '#game/client/index.ts';

/** One part of a session, so that a component renders again only when that part changes. */
export function usePractice<Part extends keyof PracticeState>(
  { store }: Practice,
  part: Part,
): PracticeState[Part] {
  const get = (): PracticeState[Part] => store.get()[part];
  return useSyncExternalStore(store.subscribe, get, get);
}
