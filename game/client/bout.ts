/** Who meets whom, where, and under which rules. */

import {
  BASE_HEIGHTS,
  fighterFileUrl,
  MODEL_FILE,
  pictureFile,
  type Skin,
} from '#contracts/fighter.ts';
import type { Entry } from '#contracts/leaderboard.ts';
import type { ArenaListing } from '#contracts/listing.ts';
import type { Mode } from '#contracts/preferences.ts';
import type { Replay } from '#contracts/replay.ts';
import type { Character } from '#game/content/character.ts';
import { characterById } from '#game/content/roster.ts';
import type { CpuLevel } from '#game/cpu/levels.ts';
import type { Side } from '#game/sim/snapshot.ts';
import type { BodyChoice, SkinChoice } from '#game/view/wardrobe.ts';
import type { BoutMatch, MatchParts } from './bout-match.ts';
import type { Place } from './room.ts';
import { type Lineup, pickAt } from './skins.ts';

export interface Bout extends Lineup {
  readonly mode: Mode | 'online' | 'tutorial';
  readonly arena: ArenaListing & Place;
  /** Of the CPU, in the modes that have one. */
  readonly level: CpuLevel;
  readonly roundsToWin: number;
  readonly roundSeconds: number | null;
  /** Only online. */
  readonly remote?: Remote;
  /** It takes over a replay at a tick, with the person on one side and the CPU on the other. */
  readonly from?: { readonly log: Replay; readonly tick: number; readonly side: Side };
  /** The time on the leaderboard whose ghost a trial races, in place of the player's own. */
  readonly rival?: Pick<Entry, 'id' | 'name' | 'fighter'>;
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
  /** Its skin's, if it wears one. */
  readonly fighterName: string;
  readonly player: 'P1' | 'P2' | 'CPU' | 'Dummy' | 'Remote';
  /** Of the person, online. */
  readonly name?: string;
  /** Head and shoulders. */
  readonly portraitUrl: string;
  /** From the thighs up. */
  readonly figureUrl: string;
  /** Its base's, for when a skin's do not load. */
  readonly standIn: Pick<Corner, 'portraitUrl' | 'figureUrl'>;
}

const OPPONENTS = {
  arcade: 'CPU',
  cpu: 'CPU',
  friend: 'P2',
  practice: 'Dummy',
  trial: 'Dummy',
  tutorial: 'Dummy',
  online: 'Remote',
} as const;

export function playersIn(mode: Bout['mode']): 1 | 2 {
  return mode === 'friend' ? 2 : 1;
}

export function cornerOf(
  id: string,
  player: Corner['player'] = 'P1',
  outfit = 0,
  skin: Skin | null = null,
): Corner {
  const character = characterById(id);
  const pictures = `/fighters/${id}${outfit === 0 ? '' : '-alt'}`;
  const standIn = { portraitUrl: `${pictures}.webp`, figureUrl: `${pictures}-figure.webp` };
  const own = skin && {
    fighterName: skin.name,
    portraitUrl: fighterFileUrl(skin, pictureFile(skin.portrait, 'head')),
    figureUrl: fighterFileUrl(skin, pictureFile(skin.portrait, 'figure')),
  };
  return { character, fighterName: character.name, player, standIn, ...standIn, ...own };
}

export function cornerIn(lineup: Lineup, side: Side, player: Corner['player']): Corner {
  return cornerOf(lineup.fighters[side], player, outfitAt(lineup, side), lineup.skins?.[side]);
}

export function cornersOf(
  bout: Lineup & Pick<Bout, 'mode' | 'remote' | 'from'>,
): readonly [Corner, Corner] {
  if (bout.from?.side === 1) return [cornerIn(bout, 0, 'CPU'), cornerIn(bout, 1, 'P1')];
  return bout.remote?.corners ?? [cornerIn(bout, 0, 'P1'), cornerIn(bout, 1, OPPONENTS[bout.mode])];
}

export function bodiesOf(lineup: Lineup): [BodyChoice, BodyChoice] {
  return [bodyOf(lineup, 0), bodyOf(lineup, 1)];
}

function bodyOf(lineup: Lineup, side: Side): BodyChoice {
  const { fighters, skins } = lineup;
  const [base, skin] = [fighters[side], skins?.[side]];
  const plain = { url: `/fighters/${base}.glb`, base, variant: outfitAt(lineup, side) };
  if (!skin) return plain;
  // Should its base have to stand in, that must not be the opponent's twin.
  const isTwin = fighters[0] === fighters[1] && (side === 1 || !skins?.[1]);
  return { ...plain, variant: Number(isTwin), skin: skinChoiceOf(skin, plain.variant) };
}

export type Wearable = Pick<Skin, 'id' | 'url' | 'base' | 'height'>;

export function skinChoiceOf(skin: Wearable, variant = 0): SkinChoice {
  const scale = BASE_HEIGHTS[skin.base] / skin.height;
  return { url: fighterFileUrl(skin, MODEL_FILE), variant, scale };
}

/** In a mirror match the second fighter wears the other outfit. */
function outfitAt(lineup: Lineup, side: Side): number {
  return side === 1 && pickAt(lineup, 0) === pickAt(lineup, 1) ? 1 : 0;
}
