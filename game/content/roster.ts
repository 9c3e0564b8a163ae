/** The fighters that players can pick. */
import { type Character, loadCharacter } from './character.ts';
import boxer from './fighters/boxer.json' with { type: 'json' };
import grappler from './fighters/grappler.json' with { type: 'json' };
import kicker from './fighters/kicker.json' with { type: 'json' };

export const ROSTER: readonly [Character, Character, ...Character[]] = [
  loadCharacter(boxer),
  loadCharacter(kicker),
  loadCharacter(grappler),
];

export function characterById(id: string): Character {
  const character = ROSTER.find((it) => it.id === id);
  if (!character) throw new Error(`There is no fighter "${id}".`);
  return character;
}
