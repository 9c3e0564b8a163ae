/** How one pose takes over from another that was cut off. */
import { MathUtils, type Vector3 } from 'three';
import {
  type Animation,
  BODY_SIDES,
  buildPose,
  type Channel,
  type Pose,
} from '../../content/animation/pose.ts';
import { liftOf } from './footing.ts';
import { locate, nudge, shortWay } from './space.ts';

const { clamp, lerp, smoothstep } = MathUtils;

/** A foot that stands in the wrong place for the new pose steps over, the rear one a little later. */
const SHUFFLE = { ticks: 6, delay: { left: 0, right: 2 } };
/** Centimetres of height at which a foot has no footing to keep. */
const ALOFT = 8;
const TURNS: readonly Channel[] = ['spin', 'pelvis', 'chest', 'leftLeg', 'rightLeg'];

/** From 0 to 1: how much of the body is in a pose that began `ticks` ago. */
export const takeover = ({ blendTicks }: Animation, ticks: number): number =>
  smoothstep(ticks + 1, 0, blendTicks);

/** Likewise for where the body stands, which takes as long as the feet do. */
export const settling = (ticks: number): number =>
  smoothstep(ticks + 1, 0, SHUFFLE.ticks + SHUFFLE.delay.right);

export const isBlending = ({ blendTicks }: Animation, ticks: number): boolean =>
  ticks + 1 < blendTicks || settling(ticks) < 1;

/** A turn or a somersault that is cut off unwinds the short way round. */
export function blendPoses(from: Pose, to: Pose, share: number): Pose {
  return buildPose((channel, index) => {
    const target = to[channel][index] ?? 0;
    const gap = (from[channel][index] ?? 0) - target;
    const isTurn = TURNS.includes(channel);
    return target + (1 - share) * (isTurn ? shortWay(gap) : gap);
  });
}

export interface Handover {
  /** The old pose as it was cut off, and the new one as it began, at the same place. */
  readonly cut: Pose;
  readonly opening: Pose;
  readonly now: Pose;
  readonly ticks: number;
  readonly share: number;
}

/** Puts a blended pose's feet on the new pose's course, still as far off it as they were left. */
export function shuffleFeet(pose: Pose, handover: Handover, size: number): void {
  const { cut, opening, now, ticks, share } = handover;
  for (const side of BODY_SIDES) {
    const channel = `${side}Foot` as const;
    const footOf = (of: Pose): Vector3 => locate(of, of[channel], size).setY(0);
    const gap = footOf(cut).sub(footOf(opening));
    const progress = clamp((ticks + 1 - SHUFFLE.delay[side]) / SHUFFLE.ticks, 0, 1);
    const aloft = smoothstep(Math.max(cut[channel][1], opening[channel][1]), 0, ALOFT);
    const left = 1 - lerp(smoothstep(progress, 0, 1), share, aloft);
    nudge(pose, pose[channel], footOf(now).addScaledVector(gap, left).sub(footOf(pose)), size);
    // A step of the new pose's own must rise at once, since it travels at once.
    const stepping = now[channel][1] - opening[channel][1];
    pose[channel][1] = Math.max(pose[channel][1], stepping, liftOf(100 * gap.length(), 1 - left));
  }
}
