/** A match at one tick, as plain whole numbers and words. Lengths are millimetres. */
import type { Kit, Stance } from './moves.ts';
import type { PoseId } from './poses.ts';
import type {
  ImpactSnapshot,
  MatchPhase,
  PoseMoment,
  PropSnapshot,
  Side,
  Snapshot,
} from './snapshot.ts';
import type { Stage } from './stage.ts';

/** Raise it with any change after which the same inputs give another match. */
export const RULES_VERSION = 3;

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
  'run',
  'sidestepLeft',
  'sidestepRight',
  'sidewalkLeft',
  'sidewalkRight',
  'jump',
  'strike',
  'parry',
  'blockstun',
  'crouchBlockstun',
  'hitstun',
  'crouchHitstun',
  'grabbing',
  'grabbed',
  'parting',
  'throwing',
  'thrown',
  'airborne',
  'knockedBack',
  'splatted',
  'falling',
  'lying',
  'jolted',
  'getUp',
  'backRoll',
  'techRollLeft',
  'techRollRight',
  'knockedOut',
  'posing',
  'lifting',
  'hurling',
] as const;

export const GESTURES = ['none', 'dash', 'backdash', 'stepUp', 'stepDown'] as const;

export const RAGES = ['waiting', 'raging', 'spent'] as const;

export type Action = (typeof ACTIONS)[number];
export type Gesture = (typeof GESTURES)[number];

/** What the sim has made of a player's inputs so far. Directions are as the fighter sees them. */
export interface Controls {
  buttons: number;
  direction: number;
  directionTicks: number;
  /** How long up or down has been held, in any diagonal, and whether letting go would be a step. */
  verticalTicks: number;
  mayStep: boolean;
  /** The last direction entered, if it is one that a second tap makes a dash of. */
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
  /** Forward speed in a jump. */
  drift: number;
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
  /** What the strike was begun from, in case its press turns out to be half a chord. */
  stance: Stance;
  /** Ticks left in which a move from a crouch can still be started. */
  rising: number;
  /** In a throw: the thrower's move, and whether the victim has used their one try at a break. */
  grip: number;
  triedBreak: boolean;
  /** The prop in the fighter's hands, or that they are reaching for. */
  holding: number;

  health: number;
  rage: (typeof RAGES)[number];
  roundsWon: number;

  /** Of the combo that this fighter is suffering. */
  comboHits: number;
  comboDamage: number;
  juggleHits: number;
  wallHits: number;
  extended: boolean;

  pose: PoseId;
  phase: number;
  poseTicks: number;
  /** Where the pose began. */
  startX: number;
  startZ: number;
  previous: PoseMoment;

  controls: Controls;
  /** The last strike that landed on this fighter. */
  impact: ImpactSnapshot | null;
}

export interface Prop extends PropSnapshot {
  /** Upward speed in the air. */
  readonly lift: number;
  /** Ticks of flight that take it as far as the opponent stood. */
  readonly clearFor: number;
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
  /** Ticks of slow motion so far, and still to come. */
  slowTicks: number;
  slowTicksLeft: number;
  /** Unit direction from the first fighter to the second. */
  lineX: number;
  lineZ: number;
  /** Unit direction that is screen-right. */
  axisX: number;
  axisZ: number;
  fighters: [Fighter, Fighter];
  /** In the stage's order. States share the list, so it is replaced and never changed. */
  props: readonly Prop[];
  /** A bit for each prop of that kind, so that most ticks need not look at any. */
  standingProps: number;
  flyingProps: number;
  /** What happened in the tick that made this state. No rule reads them. */
  events: FightEvent[];
}

export function opponentOf(side: Side): Side {
  return side === 0 ? 1 : 0;
}
