/** A camera that the viewer moves round the fighters. */
import { MathUtils, Vector3 } from 'three';
import type { Snapshot } from '#game/sim/snapshot.ts';
import { freePose, type Pose } from '#game/view/cutscenes/pose.ts';
import type { Look } from '../backdrop.ts';

/** Metres at fighter scale, and radians. */
const RANGE = { farthest: 4.5, closest: 1.4 };
const TILT = { least: -0.2, most: 0.9 };
const AIM_HEIGHT = 1;

export interface FreeCamera {
  /** Radians about +y from +z. */
  readonly turn: number;
  readonly tilt: number;
  readonly zoom: number;
}

/** About where the fight camera stands. */
export const sideOn = ({ axisX, axisZ }: Snapshot): FreeCamera => ({
  turn: Math.atan2(-axisZ, axisX),
  tilt: 0.15,
  zoom: 0.35,
});

export function movedBy(camera: FreeCamera, { turn = 0, tilt = 0, zoom = 0 }: Look): FreeCamera {
  return {
    turn: camera.turn - turn,
    tilt: MathUtils.clamp(camera.tilt - tilt, TILT.least, TILT.most),
    zoom: MathUtils.clamp(camera.zoom + zoom, 0, 1),
  };
}

export function poseOf(
  { turn, tilt, zoom }: FreeCamera,
  { fighters: [first, second] }: Snapshot,
): Pose {
  const target = new Vector3((first.x + second.x) / 2000, AIM_HEIGHT, (first.z + second.z) / 2000);
  const range = MathUtils.lerp(RANGE.farthest, RANGE.closest, zoom);
  const position = new Vector3()
    .setFromSphericalCoords(range, Math.PI / 2 - tilt, turn)
    .add(target);
  return { ...freePose(position, target), cutting: 1, hiddenBelow: 0.6, halfWidth: 3 };
}
