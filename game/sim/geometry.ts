/** Whole-number geometry on the floor. Division and square roots are exact in every engine. */
import { DIRECTION_UNIT } from './snapshot.ts';

export interface Point {
  x: number;
  z: number;
}

/** Rounds halves away from zero, so that mirrored fighters move alike. */
export function divide(dividend: number, divisor: number): number {
  return (dividend / divisor + (dividend < 0 ? -0.5 : 0.5)) | 0;
}

export function lengthOf(x: number, z: number): number {
  return (Math.sqrt(x * x + z * z) + 0.5) | 0;
}

export function distanceBetween(from: Readonly<Point>, to: Readonly<Point>): number {
  return lengthOf(to.x - from.x, to.z - from.z);
}

/** One component of a unit direction, times a length. */
export function scaled(component: number, length: number): number {
  return divide(component * length, DIRECTION_UNIT);
}

/** How far an offset goes along a unit direction. */
export function along(x: number, z: number, directionX: number, directionZ: number): number {
  return divide(x * directionX + z * directionZ, DIRECTION_UNIT);
}

/** How far an offset lies to the right of a unit direction. */
export function across(x: number, z: number, directionX: number, directionZ: number): number {
  return divide(z * directionX - x * directionZ, DIRECTION_UNIT);
}

/** The unit direction of an offset that is not zero. */
export function unit(x: number, z: number): Point {
  const length = lengthOf(x, z);
  return { x: divide(x * DIRECTION_UNIT, length), z: divide(z * DIRECTION_UNIT, length) };
}

/** Turns a unit direction towards another by at most `step`, in 1/`DIRECTION_UNIT` of a radian. */
export function turned(x: number, z: number, toX: number, toZ: number, step: number): Point {
  if (lengthOf(toX - x, toZ - z) <= step) return { x: toX, z: toZ };
  const rightwards = across(toX, toZ, x, z) < 0 ? -step : step;
  return unit(x - scaled(z, rightwards), z + scaled(x, rightwards));
}
