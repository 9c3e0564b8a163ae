/**
 * All that the picture may depend on. Lengths are millimetres at fighter scale, on arena axes:
 * metres in the arena = millimetres / 1000 × the arena's `fighterScale`.
 */
import type { PoseId } from './poses.ts';

export const SNAPSHOT_VERSION = 1;

/** The length of a unit direction. */
export const DIRECTION_UNIT = 16384;

export type Side = 0 | 1;

export interface PoseMoment {
  readonly pose: PoseId;
  readonly phase: number;
  /** Ticks since the pose began, hit-stop included, up to 255. */
  readonly poseTicks: number;
  /** Where the fighter stood then, so that the view can keep feet planted. */
  readonly startX: number;
  readonly startZ: number;
}

export interface FighterSnapshot extends PoseMoment {
  readonly x: number;
  /** Height of the body's lowest point above the floor. */
  readonly y: number;
  readonly z: number;
  readonly facingX: number;
  readonly facingZ: number;
  /** The last pose as it was cut off, so that the view can blend. */
  readonly previous: PoseMoment;
  readonly health: number;
  readonly maxHealth: number;
  readonly rage: boolean;
  readonly roundsWon: number;
  /** Hits and damage of the combo that this fighter is suffering; 0 outside one. */
  readonly comboHits: number;
  readonly comboDamage: number;
  /** The props that this fighter holds or reaches for, and could pick up. -1 for none. */
  readonly holding: number;
  readonly reachable: number;
}

/** A prop is `falling` once its holder has dropped it. */
export const PROP_STATUSES = ['standing', 'held', 'flying', 'falling', 'broken'] as const;

export interface PropSnapshot {
  readonly status: (typeof PROP_STATUSES)[number];
  /** The tick at which it got that status. */
  readonly since: number;
  /** Who holds it, threw it or broke it. */
  readonly by: Side;
  /** Its middle: where it flies, or where it broke. A held one is wherever the hands are. */
  readonly x: number;
  readonly y: number;
  readonly z: number;
  /** The way that it flies, or that the blow went which broke it. */
  readonly headingX: number;
  readonly headingZ: number;
  /** Ticks in the air, without hit-stop. 0 for one that broke where it stood. */
  readonly flown: number;
}

export const IMPACT_KINDS = [
  'hit',
  'counterHit',
  /** A hit on a fighter who was recovering from a strike. */
  'punish',
  'block',
  /** A hit that the victim's armour absorbed. */
  'armour',
  /** The victim's low was parried. */
  'parry',
  'grab',
  'throw',
  /** The victim's throw was broken. */
  'throwBreak',
  'wallSplat',
] as const;

export type ImpactKind = (typeof IMPACT_KINDS)[number];

/** A blow that landed, and where. */
export interface ImpactSnapshot {
  readonly tick: number;
  readonly kind: ImpactKind;
  readonly victim: Side;
  readonly damage: number;
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

export const MATCH_PHASES = [
  'intro',
  'fight',
  'knockout',
  'timeUp',
  'roundOver',
  'matchOver',
] as const;

export type MatchPhase = (typeof MATCH_PHASES)[number];

/** From a gate's middle to the middle of a fighter who touches it. A target is struck, not touched. */
export const GATE_RADII = { checkpoint: 450, target: 220, boost: 380, hazard: 280 } as const;

export type GateKind = keyof typeof GATE_RADII;

/** A stop of a course, or one of its pads. */
export interface GateSnapshot {
  readonly kind: GateKind;
  readonly x: number;
  readonly z: number;
  /** The piece of furniture that is this target, or -1. */
  readonly prop: number;
  /** 0 for the next stop, 1 for the one after, and below 0 for those behind. A pad's is 0. */
  readonly turn: number;
  readonly isLast: boolean;
  /** Ticks since it was cleared or went off, or null. */
  readonly passed: number | null;
  /** What is left of a target, and how far a hazard has recovered. */
  readonly percent: number;
}

export interface GhostSnapshot {
  readonly fighter: FighterSnapshot;
  /** How far ahead of it its next stop is. */
  readonly aim: number;
  /** What it carries, and what it has thrown. */
  readonly props: readonly (PropSnapshot & { readonly index: number })[];
}

export interface RunSnapshot {
  /** Since the start signal. */
  readonly ticks: number;
  /** From the runner to where the camera looks. */
  readonly leadX: number;
  readonly leadZ: number;
  /** What is left of a boost. */
  readonly boostPercent: number;
  readonly ghost: GhostSnapshot | null;
}

export interface Snapshot {
  readonly version: typeof SNAPSHOT_VERSION;
  readonly tick: number;
  readonly phase: MatchPhase;
  /** Below zero for the first second of a match, while the fighters are introduced. */
  readonly phaseTicks: number;
  readonly round: number;
  readonly roundsToWin: number;
  /** Null when rounds have no time limit. */
  readonly secondsLeft: number | null;
  /** Of the round once it is decided, and of the match in `matchOver`. */
  readonly winner: Side | 'draw' | null;
  /** Screen-right on the floor. The camera stands towards (-axisZ, axisX) of the fighters. */
  readonly axisX: number;
  readonly axisZ: number;
  /** Ticks of slow motion so far, and still to come. Null at full speed. */
  readonly slowMotion: { readonly ticks: number; readonly ticksLeft: number } | null;
  readonly fighters: readonly [FighterSnapshot, FighterSnapshot];
  /** The latest impact on each fighter, kept until the next, so that sparks can age by tick. */
  readonly impacts: readonly ImpactSnapshot[];
  /** In the order of the arena's `play.props`. */
  readonly props: readonly PropSnapshot[];
  readonly gates?: readonly GateSnapshot[];
  /** In a time trial. The second fighter is then only the mark that the first faces, and is not seen. */
  readonly run?: RunSnapshot;
}
