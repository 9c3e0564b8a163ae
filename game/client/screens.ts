/** All that React needs to know to show a game. */

import type { Skin } from '#contracts/fighter.ts';
import type { ArenaListing } from '#contracts/listing.ts';
import type { DebugLayer } from '#contracts/preferences.ts';
import type { Ladder } from '#game/modes/arcade.ts';
import { NO_SCORE, type Outcome, type Score } from '#game/modes/versus.ts';
import type { Bout } from './bout.ts';
import type { Hud } from './hud.ts';
import type { PictureStatus } from './picture.ts';
import { FIRST_PREFERENCES, type Preferences } from './preferences.ts';
import type { Selection } from './selection.ts';

export type Arenas = readonly [ArenaListing, ...ArenaListing[]];
export type ArcadeLadder = Ladder<ArenaListing>;

export type Screen =
  | { readonly name: 'title' | 'arenas' | 'hall' | 'lobby' }
  | { readonly name: 'fighters'; readonly selection: Selection }
  | { readonly name: 'ladder'; readonly ladder: ArcadeLadder }
  | {
      readonly name: 'ending';
      readonly ladder: ArcadeLadder;
      /** This fighter's best time before this climb, in ticks. */
      readonly record: number | null;
    }
  | { readonly name: 'versus' | 'flyover' | 'fighting' | 'paused'; readonly bout: Bout }
  | { readonly name: 'result'; readonly bout: Bout; readonly outcome: Outcome };

export interface GameState {
  readonly screen: Screen;
  readonly preferences: Preferences;
  /** Empty without an account. It is not kept with the preferences, which outlast signing out. */
  readonly accountName: string;
  /** The custom fighters that this player can pick. */
  readonly skins: readonly Skin[];
  /** The room behind the menus, and of the next match. */
  readonly arena: ArenaListing;
  /** Since the mode was chosen. */
  readonly score: Score;
  readonly ladder: ArcadeLadder | null;
  readonly hud: Hud | null;
  readonly picture: PictureStatus;
  readonly debugLayers: readonly DebugLayer[];
  /** The computer asks for reduced motion. */
  readonly prefersStillness: boolean;
  readonly pads: number;
  /** A touch screen, with no sign of a keyboard or a gamepad. */
  readonly touchOnly: boolean;
}

export function firstState(
  arena: ArenaListing,
  skins: readonly Skin[] = [],
  accountName = '',
): GameState {
  return {
    screen: { name: 'title' },
    preferences: FIRST_PREFERENCES,
    accountName,
    skins,
    arena,
    score: NO_SCORE,
    ladder: null,
    hud: null,
    picture: { name: 'loading', step: 'code', fraction: 0 },
    debugLayers: [],
    prefersStillness: false,
    pads: 0,
    touchOnly: false,
  };
}

export function boutOn(screen: Screen): Bout | null {
  return 'bout' in screen ? screen.bout : null;
}

/** The other screens cover it, so behind them nothing is drawn. */
export function showsPicture({ name }: Screen): boolean {
  return ['title', 'flyover', 'fighting', 'paused', 'result'].includes(name);
}

export function reducesMotion({
  preferences,
  prefersStillness,
}: Pick<GameState, 'preferences' | 'prefersStillness'>): boolean {
  return preferences.reducedMotion ?? prefersStillness;
}
