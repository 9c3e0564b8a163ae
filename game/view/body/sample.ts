/** Reads a pose out of an animation. */

import { MathUtils } from 'three';
import {
  type Animation,
  CHANNELS,
  type Channel,
  type Key,
  type Pose,
} from '../../content/animation/pose.ts';
import { remembered } from '../remembered.ts';

/** The slope at a key that lets the curve flow through it without ever overshooting a neighbour. */
function slopeAt(track: readonly Key[], key: number, index: number): number {
  const [before, here, after] = [track[key - 1], track[key], track[key + 1]];
  if (!before || !here || !after) return 0;
  const slope = (from: Key, to: Key): number =>
    ((to.value[index] ?? 0) - (from.value[index] ?? 0)) / (to.at - from.at);
  const [arriving, leaving] = [slope(before, here), slope(here, after)];
  return arriving * leaving > 0 ? (2 * arriving * leaving) / (arriving + leaving) : 0;
}

const slopesOf = remembered((track: readonly Key[]) =>
  track.map(({ value }, key) => value.map((_, index) => slopeAt(track, key, index))),
);

/** Writes all of a track's numbers into `values`. */
function sample(track: readonly Key[], at: number, values: number[]): number[] {
  let next = 0;
  while (next < track.length && (track[next]?.at ?? 0) <= at) next++;
  const from = track[Math.max(next - 1, 0)];
  const to = track[Math.min(next, track.length - 1)];
  if (!from || !to) return values;
  const span = to.at - from.at;
  const t = span > 0 ? (at - from.at) / span : 0;
  const slopes = slopesOf(track);
  for (let index = 0; index < from.value.length; index++) {
    const eased = MathUtils.lerp(from.value[index] ?? 0, to.value[index] ?? 0, t * t * (3 - 2 * t));
    const flow =
      span > 0 ? (1 - t) * (slopes[next - 1]?.[index] ?? 0) - t * (slopes[next]?.[index] ?? 0) : 0;
    values[index] = eased + span * t * (1 - t) * flow;
  }
  return values;
}

const sampled: number[] = [];

export const valueAt = (track: readonly Key[], at: number, index: number): number =>
  sample(track, at, sampled)[index] ?? 0;

/** `at` is in units of phase. */
export function samplePose({ tracks }: Animation, at: number): Pose {
  const pose: Partial<Record<Channel, number[]>> = {};
  for (const channel of CHANNELS)
    pose[channel] = sample(tracks[channel], at, tracks[channel][0]?.value.slice() ?? []);
  return pose as Pose;
}
