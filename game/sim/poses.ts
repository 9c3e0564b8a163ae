/** The names by which the sim tells the view what a body is doing. Replays store them: never remove one. */

/** Poses that repeat. Their phase wraps from `PHASE_UNIT` back to 0. */
export const LOOP_POSES = ['idle', 'walkForward', 'walkBack', 'crouch', 'lying'] as const;

/** Poses that play once, as their phase runs from 0 to `PHASE_UNIT`. */
export const ONCE_POSES = [
  'intro',
  'dash',
  'backdash',
  'sidestepLeft',
  'sidestepRight',
  'blockHigh',
  'blockLow',
  'hitHigh',
  'hitMid',
  'hitLow',
  'hitCrouching',
  'launched',
  'knockedDown',
  'getUp',
  'knockedOut',
  'win',
  'lose',
] as const;

/** Attacks. Startup, active and recovery frames each take one `PHASE_UNIT` of phase, in that order. */
export const STRIKE_POSES = [
  'jab',
  'cross',
  'leadHook',
  'rearHook',
  'bodyJab',
  'bodyStraight',
  'uppercut',
  'elbow',
  'crouchJab',
  'frontKick',
  'sideKick',
  'roundhouse',
  'leadRoundhouse',
  'knee',
  'lowKick',
  'sweep',
  'hopKick',
  'risingKick',
  'axeKick',
  'spinKick',
] as const;

export const POSES = [...LOOP_POSES, ...ONCE_POSES, ...STRIKE_POSES] as const;

export const PHASE_UNIT = 1000;

export type StrikePose = (typeof STRIKE_POSES)[number];
export type PoseId = (typeof POSES)[number];
