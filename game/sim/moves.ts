/** Frame data as the rules see it. It has no names, so no rule can depend on one. */
import type { StrikePose } from './poses.ts';

export const LEVELS = ['high', 'mid', 'low'] as const;
/** Which sidesteps a move follows, named as the fighter who steps would name them. */
export const TRACKING = ['none', 'left', 'right', 'both'] as const;
export const FALLS = ['launch', 'knockdown'] as const;

export type Level = (typeof LEVELS)[number];
export type Tracking = (typeof TRACKING)[number];
export type Stance = 'any' | 'dashing' | 'rising';

/** A number is frame advantage: how much sooner the attacker can act than the victim. */
export type HitResult = number | (typeof FALLS)[number];

/** The first and last frame. */
export type FrameSpan = readonly [number, number];

export const NO_MOVE = -1;

export interface Move {
  /** The index of the move that this one continues in a string, or `NO_MOVE`. */
  readonly after: number;
  readonly stance: Stance;
  readonly direction: number;
  readonly buttons: number;
  readonly pose: StrikePose;
  readonly level: Level;
  readonly damage: number;
  /** The frame on which it first hits. The tick of the button press is frame 1. */
  readonly startup: number;
  readonly active: number;
  readonly recovery: number;
  readonly onBlock: number;
  readonly onHit: HitResult;
  readonly onCounter: HitResult;
  /** Millimetres between the fighters' centres at which it still lands. */
  readonly reach: number;
  /** Millimetres that the attacker steps in during the startup. */
  readonly advance: number;
  readonly pushback: number;
  readonly tracks: Tracking;
  /** The frames on which highs pass over the attacker. */
  readonly ducks: FrameSpan | null;
  /** The frames on which lows pass under the attacker. */
  readonly hops: FrameSpan | null;
  readonly hitsGrounded: boolean;
}

/** All that the rules know of a character. Speeds are millimetres a tick. */
export interface Kit {
  readonly health: number;
  readonly walkForward: number;
  readonly walkBack: number;
  readonly moves: readonly Move[];
}

type Timing = Pick<Move, 'startup' | 'active' | 'recovery'>;

export function lastActiveFrame(move: Timing): number {
  return move.startup + move.active - 1;
}

export function totalFrames(move: Timing): number {
  return lastActiveFrame(move) + move.recovery;
}

export function isWithin(span: FrameSpan | null, frame: number): boolean {
  return span !== null && frame >= span[0] && frame <= span[1];
}

/** The move that a fighter is performing, if any. */
export function moveOf(fighter: { readonly move: number }, kit: Kit): Move | undefined {
  return fighter.move === NO_MOVE ? undefined : kit.moves[fighter.move];
}
