/** Whole-number geometry on the floor. Division and square roots are exact in every engine. */
import { DIRECTION_UNIT } from './snapshot.ts';

export interface Point {
  x: number;
  z: number;
}

/** `DIRECTION_UNIT` is this power of two. */
const UNIT_BITS = 14;

/** Rounds halves away from zero, so that mirrored fighters move alike, and without a branch. */
export function divide(dividend: number, divisor: number): number {
  return (dividend / divisor + 0.5 + (dividend >> 31)) | 0;
}

export function lengthOf(x: number, z: number): number {
  return (Math.sqrt(x * x + z * z) + 0.5) | 0;
}

export function isNoLonger(x: number, z: number, than: number): boolean {
  return x * x + z * z <= than * than;
}

export function distanceBetween(from: Readonly<Point>, to: Readonly<Point>): number {
  return lengthOf(to.x - from.x, to.z - from.z);
}

/** One component of a unit direction, times a length of under 130 m. It rounds as `divide` does. */
export function scaled(component: number, length: number): number {
  const product = Math.imul(component, length);
  return (product + (1 << (UNIT_BITS - 1)) + (product >> 31)) >> UNIT_BITS;
}

/** How far an offset goes along a unit direction. */
export function along(x: number, z: number, directionX: number, directionZ: number): number {
  return divide(x * directionX + z * directionZ, 1 << UNIT_BITS);
}

/** How far an offset lies to the right of a unit direction. */
export function across(x: number, z: number, directionX: number, directionZ: number): number {
  return divide(z * directionX - x * directionZ, 1 << UNIT_BITS);
}

/** The unit direction of an offset that is not zero. */
export function unit(x: number, z: number): Point {
  const length = lengthOf(x, z);
  return { x: divide(x * DIRECTION_UNIT, length), z: divide(z * DIRECTION_UNIT, length) };
}

/** Turns a unit direction towards a further one by `step`, in 1/`DIRECTION_UNIT` of a radian. */
export function turned(x: number, z: number, toX: number, toZ: number, step: number): Point {
  const rightwards = across(toX, toZ, x, z) < 0 ? -step : step;
  return unit(x - scaled(z, rightwards), z + scaled(x, rightwards));
}
