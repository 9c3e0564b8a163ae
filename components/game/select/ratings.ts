/** How the fighters compare, worked out from their frame data. */
import type { Character } from '#game/content/character.ts';
import { ROSTER } from '#game/content/roster.ts';

export const TOP_RATING = 5;
/** Even the roster's worst is no pushover. */
const LOWEST_RATING = 2;

type Move = Character['kit']['moves'][number];

const MEASURES: Readonly<Record<string, (character: Character) => number>> = {
  Power: (character) => average(character, ({ damage }) => damage),
  // Quick feet, and strikes that come out soon.
  Speed: (character) =>
    (character.kit.walkForward + character.kit.walkBack) /
    average(character, ({ startup }) => startup),
  Reach: (character) => average(character, ({ reach }) => reach),
  Health: ({ kit }) => kit.health,
};

export function ratingsOf(character: Character): [name: string, rating: number][] {
  return Object.entries(MEASURES).map(([name, measure]) => {
    const all = ROSTER.map(measure);
    const [least, most] = [Math.min(...all), Math.max(...all)];
    const share = most === least ? 0.5 : (measure(character) - least) / (most - least);
    return [name, Math.round(LOWEST_RATING + share * (TOP_RATING - LOWEST_RATING))];
  });
}

function average({ kit: { moves } }: Character, of: (move: Move) => number): number {
  return moves.reduce((sum, move) => sum + of(move), 0) / moves.length;
}
