/** All that React needs to know to show a game. */
import type { Mix } from '#game/audio/speaker.ts';
import type { KeyLetters } from '#game/input/keyboard.ts';
import type { Side, Snapshot } from '#game/sim/snapshot.ts';
import { type Choices, FIRST_CHOICES } from './choices.ts';
import type { Hud } from './hud.ts';
import type { LoadStep } from './picture.ts';

export type Failure = 'no-webgl' | 'load' | 'context-lost';

export type Screen =
  | { readonly name: 'setup' | 'fighting' | 'paused' }
  | { readonly name: 'loading'; readonly step: LoadStep; readonly fraction: number }
  | { readonly name: 'result'; readonly winner: Side | 'draw' }
  | { readonly name: 'failed'; readonly failure: Failure; readonly detail: string };

export interface GameState {
  readonly screen: Screen;
  readonly choices: Choices;
  readonly hud: Hud | null;
  /** Matches won by each side since the set-up menu. */
  readonly score: readonly [number, number];
  readonly mix: Mix;
  readonly pads: number;
  /** A touch screen, with no sign of a keyboard or a gamepad. */
  readonly touchOnly: boolean;
  readonly keyLetters: KeyLetters;
}

export const FIRST_STATE: GameState = {
  screen: { name: 'setup' },
  choices: FIRST_CHOICES,
  hud: null,
  score: [0, 0],
  mix: 'all',
  pads: 0,
  touchOnly: false,
  keyLetters: new Map(),
};

/** Null until the match is over. */
export function resultOf({ phase, winner }: Snapshot): Screen | null {
  return phase === 'matchOver' && winner !== null ? { name: 'result', winner } : null;
}
