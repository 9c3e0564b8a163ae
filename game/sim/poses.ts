/** The names by which the sim tells the view what a body is doing. Replays store them: never remove one. */
import { STRIKE_POSES } from './strike-poses.ts';

export { STRIKE_POSES };

/** Poses that repeat. Their phase wraps from `PHASE_UNIT` back to 0. */
export const LOOP_POSES = [
  'idle',
  'walkForward',
  'walkBack',
  'run',
  'sidewalkLeft',
  'sidewalkRight',
  'crouch',
  'lying',
] as const;

/** Millimetres that a fighter covers in one cycle of a walk, a run and a sidewalk. */
export const STRIDES = { walk: 600, run: 1560, sidewalk: 600 } as const;

/** Each is a pair of poses, `throw.<style>` and `thrown.<style>`, played in step. */
export const THROW_STYLES = [
  'gutPunches',
  'headbutt',
  'legReap',
  'climbingKick',
  'bodySlam',
  'chokeslam',
  'powerbomb',
  'spinebuster',
] as const;

export type ThrowStyle = (typeof THROW_STYLES)[number];

/** The phase of a throw at which it hurts. */
export const THROW_IMPACT_PHASE = 750;

/** Poses that play once, as their phase runs from 0 to `PHASE_UNIT`. */
export const ONCE_POSES = [
  'intro',
  'dash',
  'backdash',
  'sidestepLeft',
  'sidestepRight',
  'jump',
  'blockHigh',
  'blockLow',
  'lowParry',
  'hitHigh',
  'hitMid',
  'hitLow',
  'hitCrouching',
  'staggerHigh',
  'staggerMid',
  'launched',
  'parried',
  'juggled',
  'spun',
  'slammed',
  'swept',
  'knockedDown',
  'knockedBack',
  'wallSplat',
  'wallHit',
  'wallSlump',
  'groundHit',
  'getUp',
  'backRoll',
  'techRollLeft',
  'techRollRight',
  'grabbing',
  'grabbed',
  'breakingThrow',
  'throwBroken',
  ...THROW_STYLES.map((style) => `throw.${style}` as const),
  ...THROW_STYLES.map((style) => `thrown.${style}` as const),
  'knockedOut',
  'win',
  'winMatch',
  'lose',
] as const;

/** They play once too. A prop is carried in the ordinary poses, with the arms raised. */
export const PROP_POSES = ['lift', 'hurl'] as const;

export const POSES = [...LOOP_POSES, ...ONCE_POSES, ...STRIKE_POSES, ...PROP_POSES] as const;

export const PHASE_UNIT = 1000;

/** The phases at which a `lift` has hold of its prop, and a `hurl` lets go. */
export const PROP_PHASES = { grip: 411, release: 400 } as const;

export type StrikePose = (typeof STRIKE_POSES)[number];
export type PoseId = (typeof POSES)[number];
