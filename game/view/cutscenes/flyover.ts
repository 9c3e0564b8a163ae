/** The opening flyover: a stretch of the path that the phone took, smoothed, and then the fight camera. */

import { MathUtils, Matrix4, Vector3 } from 'three';
import type { ArenaManifest, CapturePose } from '#contracts/arena.ts';
import type { Cutscene } from '#contracts/cutscene.ts';
import { FLYOVER_TICKS } from '../../content/cutscenes.ts';
import { UP } from '../body/skeleton.ts';
import type { Pose } from './pose.ts';
import type { Setting } from './queue.ts';

const TICKS = { along: 0.75 * FLYOVER_TICKS, arriving: 0.25 * FLYOVER_TICKS };
/** Metres in the arena: between the points of the path, how much of it is flown, and a hand's tremor. */
const [STEP, STRETCH, SMOOTHING] = [0.15, 4.5, 0.5];
const LEAST_STRETCH = 0.6;
/** Radians that the gaze may turn in one step, however fast the phone did. */
const MOST_TURN = 0.11;
/** A phone is pointed at the floor more than a viewer would like. */
const PITCH_SHARE = 0.6;
const GAZE = 2.5;
const DEGREES = 54;

interface Stop {
  readonly position: Vector3;
  /** Radians about +y from +z, without jumps. */
  readonly yaw: number;
  readonly pitch: number;
}

const shortWay = (radians: number): number =>
  MathUtils.euclideanModulo(radians + Math.PI, 2 * Math.PI) - Math.PI;

/** A stop at every step of the way. */
function evenStops(path: readonly CapturePose[]): Stop[] {
  const stops: Stop[] = [];
  for (const { position, forward } of path) {
    const [to, yaw] = [new Vector3(...position), Math.atan2(forward[0], forward[2])];
    const pitch = Math.asin(MathUtils.clamp(forward[1], -1, 1));
    if (stops.length === 0) stops.push({ position: to, yaw, pitch });
    for (
      let last = stops.at(-1);
      last && last.position.distanceTo(to) >= STEP;
      last = stops.at(-1)
    ) {
      const share = STEP / last.position.distanceTo(to);
      stops.push({
        position: last.position.clone().lerp(to, share),
        yaw: last.yaw + share * shortWay(yaw - last.yaw),
        pitch: MathUtils.lerp(last.pitch, pitch, share),
      });
    }
  }
  return stops;
}

function smoothed(stops: readonly Stop[]): Stop[] {
  const reach = Math.ceil((2 * SMOOTHING) / STEP);
  return stops.map((_, index) => {
    const mean = { position: new Vector3(), yaw: 0, pitch: 0 };
    let total = 0;
    for (let offset = -reach; offset <= reach; offset++) {
      const stop = stops[index + offset];
      if (!stop) continue;
      const weight = Math.exp(-(((offset * STEP) / SMOOTHING) ** 2) / 2);
      total += weight;
      mean.position.lerp(stop.position, weight / total);
      mean.yaw += (weight / total) * (stop.yaw - mean.yaw);
      mean.pitch += (weight / total) * (stop.pitch - mean.pitch);
    }
    return mean;
  });
}

/** The stretch, flown either way, that turns calmly and ends nearest to the fight camera and its gaze. */
function bestStretch(stops: readonly Stop[], eye: Vector3, yaw: number): Stop[] {
  const count = Math.min(Math.round(STRETCH / STEP) + 1, stops.length);
  const costOf = (stretch: readonly Stop[]): number =>
    stretch.reduce((cost, stop, index) => {
      const next = stretch[index + 1];
      if (!next)
        return cost + stop.position.distanceTo(eye) + 1.5 * Math.abs(shortWay(stop.yaw - yaw));
      return (
        cost + 6 * Math.max(Math.abs(next.yaw - stop.yaw) - MOST_TURN, 0) + 0.1 * stop.pitch ** 2
      );
    }, 0);
  return stops
    .slice(count - 1)
    .map((_, start) => stops.slice(start, start + count))
    .flatMap((stretch) => [stretch, stretch.toReversed()])
    .map((stretch) => ({ stretch, cost: costOf(stretch) }))
    .reduce((best, each) => (each.cost < best.cost ? each : best)).stretch;
}

/** For a room that nobody walked through: a sweep round the stage. */
function sweep({ position, target }: Pose): Cutscene {
  const round = (radians: number, share: number): [number, number, number] =>
    position
      .clone()
      .sub(target)
      .multiplyScalar(share)
      .applyAxisAngle(UP, radians)
      .add(target)
      .toArray();
  const lookAt = target.toArray();
  return [
    { do: 'CutTo', position: round(1.3, 0.35), lookAt, degrees: DEGREES },
    {
      do: 'MoveToWithLookAt',
      through: [round(0.4, 0.4), round(-0.5, 0.45)],
      lookAt,
      ticks: TICKS.along,
      ease: 'easeInOut',
    },
    { do: 'TransitionToPlayer', ticks: TICKS.arriving, ease: 'easeInOut' },
  ];
}

/** `player` is the fight camera at the start of a match. */
export function flyoverOf({ play, look }: ArenaManifest, player: Pose): Cutscene {
  const stops = evenStops(look.capturePath);
  if (stops.length * STEP < LEAST_STRETCH) return sweep(player);
  const gaze = player.target.clone().sub(player.position);
  const eye = player.position.clone().multiplyScalar(play.fighterScale);
  const stretch = bestStretch(smoothed(stops), eye, Math.atan2(gaze.x, gaze.z));

  const scaled = (point: Vector3): [number, number, number] =>
    point.clone().divideScalar(play.fighterScale).toArray();
  const [position = scaled(eye), ...through] = stretch.map((stop) => scaled(stop.position));
  const [first = player.target.toArray(), ...lookAt] = stretch.map(({ position, yaw, pitch }) =>
    scaled(
      new Vector3()
        .setFromSphericalCoords(GAZE, Math.PI / 2 - PITCH_SHARE * pitch, yaw)
        .add(position),
    ),
  );
  return [
    { do: 'CutTo', position, lookAt: first, degrees: DEGREES },
    { do: 'MoveToWithLookAt', through, lookAt, ticks: TICKS.along, ease: 'easeInOut' },
    { do: 'TransitionToPlayer', ticks: TICKS.arriving, ease: 'easeInOut' },
  ];
}

/** Where the phone went, nothing is in the way. */
export const flyoverSetting = (player: Pose): Setting => ({
  frame: new Matrix4(),
  subject: player.target,
  player,
  clearing: { cutting: 0, hiddenBelow: player.hiddenBelow, halfWidth: player.halfWidth },
});
