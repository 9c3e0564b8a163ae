/**
 * A pose is a set of targets, not of bone angles, so that it fits any body.
 *
 * Places are `[forward, up, left]` in centimetres on a body of the reference size. Attitudes are
 * `[turn, lean, tilt]` in degrees: turn to the left, then tilt to the left and lean forwards.
 */
import type { PoseId } from '../../sim/poses.ts';
import type { Grip, Span } from './grips.ts';

export const CHANNEL_WIDTHS = {
  /** Place, from the floor under the fighter. */
  hips: 3,
  /** Attitudes in the fighter's frame. */
  pelvis: 3,
  chest: 3,
  /** Attitude on top of wherever the head is looking. */
  head: 3,
  /** Places of the wrists, from the base of the neck, so that the guard moves with the body. */
  leftHand: 3,
  rightHand: 3,
  /** `[flare, roll]`: degrees that the elbow swings out, and that the fist turns palm down. */
  leftArm: 2,
  rightArm: 2,
  /** Places of the ankles, where a height of 0 is standing on the floor. */
  leftFoot: 3,
  rightFoot: 3,
  /** `[turn, point]`: degrees that knee and toes turn left, and that the toes point down. */
  leftLeg: 2,
  rightLeg: 2,
  /** Degrees that the whole pose turns left. */
  spin: 1,
  /** From 0 to 1: how firmly the eyes stay on the opponent. */
  watch: 1,
} as const;

export type Channel = keyof typeof CHANNEL_WIDTHS;
export const CHANNELS = Object.keys(CHANNEL_WIDTHS) as Channel[];

interface Tuples {
  1: [number];
  2: [number, number];
  3: [number, number, number];
}
export type Pose = { [C in Channel]: Tuples[(typeof CHANNEL_WIDTHS)[C]] };

/** Metres from hip to ankle and from shoulder to wrist, on the body that poses are written for. */
export const REFERENCE_BODY = { leg: 0.87, arm: 0.53 } as const;

export const STRIKING_PARTS = ['fist', 'elbow', 'shoulder', 'head', 'foot', 'knee'] as const;
export const BODY_SIDES = ['left', 'right'] as const;
export type BodySide = (typeof BODY_SIDES)[number];

export interface Limb {
  readonly side: BodySide;
  readonly part: (typeof STRIKING_PARTS)[number];
}

export const isKick = (limb: Limb | null): boolean =>
  limb?.part === 'foot' || limb?.part === 'knee';

/** How the sim moves a fighter through a pose: at one speed, slowing evenly, or by pushback. */
export const PACES = ['even', 'slowing', 'pushed'] as const;
export type Pace = (typeof PACES)[number];

export interface Key {
  /** In units of phase: 0 to 1, or for a strike 0 to 3, with its active frames from 1 to 2. */
  readonly at: number;
  readonly value: readonly number[];
}

export interface Animation {
  /** Each runs from the animation's start to its end. */
  readonly tracks: Readonly<Record<Channel, readonly Key[]>>;
  /** Ticks over which it takes over from the pose before. */
  readonly blendTicks: number;
  /** Null where the feet simply go along with the body. A strike's is always even. */
  readonly pace: Pace | null;
  /** Whether `spin` counts towards the camera, on whichever side that is, instead of to the left. */
  readonly spinsToCamera: boolean;
  /** Hands and feet that are on the opponent. */
  readonly grips: readonly Grip[];
  /** When the opponent bears this body's weight, so that its place follows the opponent's size. */
  readonly carried: Span | null;
  /** What lands, in a strike. */
  readonly limb: Limb | null;
}

export type Animations = Readonly<Record<PoseId, Animation>>;

/** Builds a pose one number at a time. */
export function buildPose(numberAt: (channel: Channel, index: number) => number): Pose {
  // Plain loops: a frame builds dozens of poses.
  const pose: Partial<Record<Channel, number[]>> = {};
  for (const channel of CHANNELS) {
    const numbers: number[] = [];
    for (let index = 0; index < CHANNEL_WIDTHS[channel]; index++) {
      numbers.push(numberAt(channel, index));
    }
    pose[channel] = numbers;
  }
  return pose as Pose;
}
