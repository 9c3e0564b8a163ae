/** Frame data as the rules see it. It has no names, so no rule can depend on one. */
import type { StrikePose, ThrowStyle } from './poses.ts';

/** A throw is a high that cannot be blocked. */
export const LEVELS = ['high', 'mid', 'low', 'throw'] as const;
/** Which sidesteps a move follows, named as the fighter who steps would name them. */
export const TRACKING = ['none', 'left', 'right', 'both'] as const;
/** A knockdown drops the victim on the spot. A knockback sends them flying, into any wall behind. */
export const FALLS = ['launch', 'knockdown', 'knockback'] as const;
export const STANCES = ['any', 'dashing', 'running', 'rising', 'jumping', 'grounded'] as const;

export type Level = (typeof LEVELS)[number];
export type Tracking = (typeof TRACKING)[number];
export type Stance = (typeof STANCES)[number];

/** A number is frame advantage: how much sooner the attacker can act than the victim. */
export type HitResult = number | (typeof FALLS)[number];

/** The first and last frame. */
export type FrameSpan = readonly [number, number];

export const NO_MOVE = -1;

export interface Throw {
  readonly style: ThrowStyle;
  /** The buttons that break it. */
  readonly breakWith: number;
}

export interface Move {
  /** The index of the move that this one continues in a string, or `NO_MOVE`. */
  readonly after: number;
  /** For how many frames after that move's active ones this one can still be asked for. */
  readonly delay: number;
  /** Whether a fighter whom that move hit, other than as a counter hit, can still block this one. */
  readonly blockableOnHit: boolean;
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
  readonly onCroucher: HitResult;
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
  /** The frames on which highs and mids hurt the attacker without interrupting. */
  readonly armour: FrameSpan | null;
  readonly hitsGrounded: boolean;
  /** Whether it spins a juggled body back up, once in a combo. */
  readonly extends: boolean;
  /** Whether it needs rage, and spends it. */
  readonly rage: boolean;
  /** Set when the level is `throw`. Then `onBlock`, `onHit` and `onCounter` say nothing. */
  readonly throw: Throw | null;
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
