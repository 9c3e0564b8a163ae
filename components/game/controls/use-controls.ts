import { useSyncExternalStore } from 'react';
import type { ControlsState } from '#game/client/index.ts';
import { useGame } from '../game-context.ts';

/** Renders again on every press and release. */
export function useControls(): ControlsState {
  const { store } = useGame().game.controls;
  return useSyncExternalStore(store.subscribe, store.get, store.get);
}
