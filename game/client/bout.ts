/** Who meets whom, where, and under which rules. */
import type { ArenaListing } from '#contracts/listing.ts';
import type { Mode } from '#contracts/preferences.ts';
import type { Character } from '#game/content/character.ts';
import { characterById } from '#game/content/roster.ts';
import type { CpuLevel } from '#game/cpu/levels.ts';
import type { BodyChoice } from '#game/view/fight-view.ts';
import type { BoutMatch, MatchParts } from './bout-match.ts';

/** Ids from the roster, left side first. */
export type Fighters = readonly [string, string];

export interface Bout {
  readonly mode: Mode | 'online';
  readonly arena: ArenaListing;
  readonly fighters: Fighters;
  /** Of the CPU, in the modes that have one. */
  readonly level: CpuLevel;
  readonly roundsToWin: number;
  readonly roundSeconds: number | null;
  /** Only online. */
  readonly remote?: Remote;
  /** Practice while a lobby waits. */
  readonly isWarmUp?: boolean;
}

export interface Remote {
  /** As this screen has them, left first. */
  readonly corners: readonly [Corner, Corner];
  /** Both players wanted the same side, so this one sees the picture in a mirror. */
  readonly isMirrored: boolean;
  open(parts: MatchParts): BoutMatch;
}

/** Even with nothing to load, the versus screen stays long enough to be read. */
export const VERSUS_MS = 1200;

/** One side of a match, as the screens show it. */
export interface Corner {
  readonly character: Character;
  readonly player: 'P1' | 'P2' | 'CPU' | 'Dummy' | 'Remote';
  /** Of the person, online. */
  readonly name?: string;
  /** Head and shoulders. */
  readonly portraitUrl: string;
  /** From the thighs up. */
  readonly figureUrl: string;
}

const OPPONENTS = {
  arcade: 'CPU',
  cpu: 'CPU',
  friend: 'P2',
  practice: 'Dummy',
  online: 'Remote',
} as const;

export function playersIn(mode: Bout['mode']): 1 | 2 {
  return mode === 'friend' ? 2 : 1;
}

export function cornerOf(id: string, player: Corner['player'] = 'P1', outfit = 0): Corner {
  const pictures = `/fighters/${id}${outfit === 0 ? '' : '-alt'}`;
  return {
    character: characterById(id),
    player,
    portraitUrl: `${pictures}.webp`,
    figureUrl: `${pictures}-figure.webp`,
  };
}

export function cornersOf(
  bout: Pick<Bout, 'mode' | 'fighters' | 'remote'>,
): readonly [Corner, Corner] {
  const { mode, fighters, remote } = bout;
  if (remote) return remote.corners;
  return [cornerOf(fighters[0]), cornerOf(fighters[1], OPPONENTS[mode], secondOutfit(fighters))];
}

export function bodiesOf(fighters: Fighters): [BodyChoice, BodyChoice] {
  return [bodyOf(fighters[0], 0), bodyOf(fighters[1], secondOutfit(fighters))];
}

function bodyOf(id: string, variant: number): BodyChoice {
  return { url: `/fighters/${id}.glb`, base: id, variant };
}

/** In a mirror match the second fighter wears the other outfit. */
export function secondOutfit([first, second]: Fighters): number {
  return first === second ? 1 : 0;
}
