/** What the players pick before a match. */
import type { Character } from '#game/content/character.ts';
import { characterById, ROSTER } from '#game/content/roster.ts';
import type { CpuLevel } from '#game/cpu/levels.ts';

export interface Choices {
  readonly opponent: 'cpu' | 'player';
  readonly level: CpuLevel;
  readonly fighters: readonly [string, string];
  readonly roundsToWin: number;
  readonly roundSeconds: number | null;
}

export const FIRST_CHOICES: Choices = {
  opponent: 'cpu',
  level: 'rookie',
  fighters: [ROSTER[0].id, ROSTER[1].id],
  roundsToWin: 2,
  roundSeconds: 60,
};

/** One side of a match, as the screens show it. */
export interface Corner {
  readonly character: Character;
  readonly player: 'P1' | 'P2' | 'CPU';
  readonly body: { readonly url: string; readonly variant: 0 | 1 };
  readonly portraitUrl: string;
}

/** In a mirror match the second fighter wears the other outfit. */
export function cornersOf({ fighters: [first, second], opponent }: Choices): [Corner, Corner] {
  return [
    corner(first, 'P1', 0),
    corner(second, opponent === 'cpu' ? 'CPU' : 'P2', first === second ? 1 : 0),
  ];
}

function corner(id: string, player: Corner['player'], variant: 0 | 1): Corner {
  return {
    character: characterById(id),
    player,
    body: { url: `/fighters/${id}.glb`, variant },
    portraitUrl: `/fighters/${id}${variant === 1 ? '-alt' : ''}.webp`,
  };
}
