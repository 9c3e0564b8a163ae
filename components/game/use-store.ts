import { useSyncExternalStore } from 'react';

interface Followed<State> {
  readonly get: () => State;
  readonly subscribe: (listener: () => void) => () => void;
}

export function useStore<State>({ subscribe, get }: Followed<State>): State {
  return useSyncExternalStore(subscribe, get, get);
}
