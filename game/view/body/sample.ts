/** Reads a pose out of an animation. */
import { MathUtils } from 'three';
import { type Animation, buildPose, type Key, type Pose } from '../../content/animation/pose.ts';

/** The slope at a key that lets the curve flow through it without ever overshooting a neighbour. */
function slopeAt(track: readonly Key[], key: number, index: number): number {
  const [before, here, after] = [track[key - 1], track[key], track[key + 1]];
  if (!before || !here || !after) return 0;
  const slope = (from: Key, to: Key): number =>
    ((to.value[index] ?? 0) - (from.value[index] ?? 0)) / (to.at - from.at);
  const [arriving, leaving] = [slope(before, here), slope(here, after)];
  return arriving * leaving > 0 ? (2 * arriving * leaving) / (arriving + leaving) : 0;
}

export function valueAt(track: readonly Key[], at: number, index: number): number {
  const next = track.findIndex((key) => key.at > at);
  const [from, to] = [track[next - 1], track[next]];
  if (!from || !to) return track.at(next)?.value[index] ?? 0;
  const span = to.at - from.at;
  const t = (at - from.at) / span;
  const eased = MathUtils.lerp(from.value[index] ?? 0, to.value[index] ?? 0, t * t * (3 - 2 * t));
  const flow = (1 - t) * slopeAt(track, next - 1, index) - t * slopeAt(track, next, index);
  return eased + span * t * (1 - t) * flow;
}

/** `at` is in units of phase. */
export function samplePose({ tracks }: Animation, at: number): Pose {
  return buildPose((channel, index) => valueAt(tracks[channel], at, index));
}
