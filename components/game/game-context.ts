import { createContext, use } from 'react';
import type { Game } from '#game/client/index.ts';

export interface GameSurroundings {
  readonly game: Game;
  readonly arenaName: string;
  readonly exitHref: string;
}

export const GameContext = createContext<GameSurroundings | null>(null);

export function useGame(): GameSurroundings {
  const surroundings = use(GameContext);
  if (!surroundings) throw new Error('A game component must be inside a FightScreen.');
  return surroundings;
}
