import { createContext, use, useSyncExternalStore } from 'react';
import type { Game, GameState } from '#game/client/index.ts';

export interface GameSurroundings {
  readonly game: Game;
  /** The way back to the site. */
  readonly exitHref: string;
}

export const GameContext = createContext<GameSurroundings | null>(null);

export function useGame(): GameSurroundings {
  const surroundings = use(GameContext);
  if (!surroundings) throw new Error('A game component must be inside a GameScreen.');
  return surroundings;
}

export function useGameState(): GameState {
  const { store } = useGame().game;
  return useSyncExternalStore(store.subscribe, store.get, store.get);
}
