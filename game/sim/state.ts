/** A match at one tick, as plain whole numbers and words. Lengths are millimetres. */
import type { Kit } from './moves.ts';
import type { PoseId } from './poses.ts';
import type { ImpactSnapshot, MatchPhase, Side, Snapshot } from './snapshot.ts';
import type { Stage } from './stage.ts';

/** Raise it with any change after which the same inputs give another match. */
export const RULES_VERSION = 1;

export const TICKS_PER_SECOND = 60;

/** What stays the same throughout a match. */
export interface FightConfig {
  readonly stage: Stage;
  readonly kits: readonly [Kit, Kit];
  readonly roundsToWin: number;
  /** Null for rounds without a time limit. */
  readonly roundSeconds: number | null;
}

export const ACTIONS = [
  'stand',
  'walkForward',
  'walkBack',
  'crouch',
  'dash',
  'backdash',
  'sidestepLeft',
  'sidestepRight',
  'strike',
  'blockstun',
  'crouchBlockstun',
  'hitstun',
  'crouchHitstun',
  'airborne',
  'falling',
  'lying',
  'getUp',
  'knockedOut',
  'posing',
] as const;

export const GESTURES = ['none', 'dash', 'backdash', 'stepUp', 'stepDown'] as const;

export type Action = (typeof ACTIONS)[number];
export type Gesture = (typeof GESTURES)[number];

/** What the sim has made of a player's inputs so far. Directions are as the fighter sees them. */
export interface Controls {
  buttons: number;
  direction: number;
  directionTicks: number;
  /** The last direction entered from neutral, which may become a tap or a double tap. */
  tap: number;
  tapAge: number;
  gesture: Gesture;
  gestureAge: number;
  /** The last press, the direction held with it, and whether a move has yet to use it. */
  press: number;
  pressDirection: number;
  pressAge: number;
  pressWaiting: boolean;
}

export interface Fighter {
  x: number;
  y: number;
  z: number;
  facingX: number;
  facingZ: number;
  /** Upward speed while airborne. */
  lift: number;
  /** How much further the last strike will push this fighter. */
  pushback: number;

  action: Action;
  /** Ticks of the action that have been played. */
  frame: number;
  /** Ticks that it lasts; 0 if it goes on until something else begins. */
  duration: number;
  /** In a strike: the move's index, whether it has landed, and the follow-up asked for. */
  move: number;
  landed: boolean;
  followUp: number;
  /** Ticks left in which a move from a crouch can still be started. */
  rising: number;

  health: number;
  roundsWon: number;
  comboHits: number;
  comboDamage: number;
  juggleHits: number;

  pose: PoseId;
  phase: number;
  poseTicks: number;
  previousPose: PoseId;
  previousPhase: number;

  controls: Controls;
  /** The last strike that landed on this fighter. */
  impact: ImpactSnapshot | null;
}

export type FightEvent =
  | { readonly kind: 'strike'; readonly side: Side; readonly move: number }
  | { readonly kind: 'impact'; readonly impact: ImpactSnapshot; readonly move: number }
  | { readonly kind: 'launch' | 'knockdown'; readonly side: Side }
  | { readonly kind: 'phase'; readonly phase: MatchPhase };

export interface FightState {
  tick: number;
  phase: MatchPhase;
  phaseTicks: number;
  round: number;
  /** Ticks fought in this round, without hit-stop. */
  roundTicks: number;
  winner: Snapshot['winner'];
  /** Ticks for which everything but the controls stays frozen. */
  hitStop: number;
  /** Unit direction from the first fighter to the second. */
  lineX: number;
  lineZ: number;
  /** Unit direction that is screen-right. */
  axisX: number;
  axisZ: number;
  fighters: [Fighter, Fighter];
  /** What happened in the tick that made this state. No rule reads them. */
  events: FightEvent[];
}

export function opponentOf(side: Side): Side {
  return side === 0 ? 1 : 0;
}
