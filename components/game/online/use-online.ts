import { useSyncExternalStore } from 'react';
import type { Online, OnlineState } from '#game/client/index.ts';
import { useGame } from '../game-context.ts';

export function useOnline(): OnlineState & { readonly online: Online; readonly ownId: string } {
  const { online } = useGame().game;
  if (!online) throw new Error('This site has no online play.');
  const { subscribe, get } = online.store;
  const state = useSyncExternalStore(subscribe, get, get);
  return { ...state, online, ownId: state.welcome?.id ?? '' };
}
