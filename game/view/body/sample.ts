/** Reads a pose out of an animation, and mixes two poses. */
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

function valueAt(track: readonly Key[], at: number, index: number): number {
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
export function samplePose({ tracks, travel }: Animation, at: number): Pose {
  const pose = buildPose((channel, index) => valueAt(tracks[channel], at, index));
  pose.leftFoot[0] -= travel * at;
  pose.rightFoot[0] -= travel * at;
  return pose;
}

export function blendPoses(from: Pose, to: Pose, share: number): Pose {
  const pose = buildPose((channel, index) =>
    MathUtils.lerp(from[channel][index] ?? 0, to[channel][index] ?? 0, share),
  );
  const shortWayRound = MathUtils.euclideanModulo(from.spin[0] - to.spin[0] + 180, 360) - 180;
  pose.spin[0] = to.spin[0] + shortWayRound * (1 - share);
  return pose;
}
