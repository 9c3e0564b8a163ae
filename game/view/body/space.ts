/** Between a pose's numbers, body space and the arena's axes. */
import { Euler, MathUtils, Quaternion, Vector3 } from 'three';
import type { Pose } from '../../content/animation/pose.ts';
import type { FighterSnapshot } from '../../sim/snapshot.ts';
import { UP } from './skeleton.ts';

const { degToRad, euclideanModulo } = MathUtils;

export type Triple = [number, number, number];

/** In metres at fighter scale, on arena axes. */
export const positionOf = ({ x, y, z }: Pick<FighterSnapshot, 'x' | 'y' | 'z'>): Vector3 =>
  new Vector3(x, y, z).divideScalar(1000);

/** The turn about +y that takes body space to arena axes. */
export const headingOf = (fighter: FighterSnapshot): number =>
  Math.atan2(fighter.facingX, fighter.facingZ);

/** A point of the floor, given in the snapshot's millimetres, in a fighter's body space. */
export const floorPointOf = (fighter: FighterSnapshot, x: number, z: number): Vector3 =>
  positionOf({ x: x - fighter.x, y: 0, z: z - fighter.z }).applyAxisAngle(UP, -headingOf(fighter));

/** In metres, before the pose's spin. `size` is the body's, against the reference body. */
export const place = ([forward, up, left]: Readonly<Triple>, size: number): Vector3 =>
  new Vector3(left, up, forward).multiplyScalar(size / 100);

export const attitude = ([turn, lean, tilt]: Readonly<Triple>): Quaternion =>
  new Quaternion().setFromEuler(new Euler(degToRad(lean), degToRad(turn), degToRad(-tilt), 'XZY'));

/** One of a pose's places in body space, however far the pose has spun. */
export const locate = (pose: Pose, target: Readonly<Triple>, size: number): Vector3 =>
  place(target, size).applyAxisAngle(UP, degToRad(pose.spin[0]));

/** Moves one of a pose's places by metres in body space, however far the pose has spun. */
export function nudge(pose: Pose, target: Triple, by: Readonly<Vector3>, size: number): void {
  const { x, y, z } = by.clone().applyAxisAngle(UP, -degToRad(pose.spin[0]));
  target[0] += (100 * z) / size;
  target[1] += (100 * y) / size;
  target[2] += (100 * x) / size;
}

/** The same angle, from -180 to 180 degrees. */
export const shortWay = (degrees: number): number => euclideanModulo(degrees + 180, 360) - 180;
