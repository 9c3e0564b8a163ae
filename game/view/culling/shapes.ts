/**
 * Many volumes in one array, which the passes read several times faster than three.js objects. Each has
 * its centre, the three half sides of its oriented box as vectors, and its sphere's radius.
 */
import type { Volume } from './volume.ts';

export const SHAPE_NUMBERS = 13;

export function writeShape(shapes: Float64Array, index: number, { obb, sphere }: Volume): void {
  const start = SHAPE_NUMBERS * index;
  obb.center.toArray(shapes, start);
  for (let at = 0; at < 9; at++) {
    shapes[start + 3 + at] =
      (obb.rotation.elements[at] ?? 0) * obb.halfSize.getComponent(Math.floor(at / 3));
  }
  shapes[start + 12] = sphere.radius;
}

/** Whether all of a volume lies behind one of the planes, which have four numbers each. */
export function isOutside(shapes: Float64Array, index: number, planes: Float64Array): boolean {
  const start = SHAPE_NUMBERS * index;
  for (let plane = 0; plane < planes.length; plane += 4) {
    const x = planes[plane] ?? 0;
    const y = planes[plane + 1] ?? 0;
    const z = planes[plane + 2] ?? 0;
    let ahead = planes[plane + 3] ?? 0;
    ahead += x * (shapes[start] ?? 0) + y * (shapes[start + 1] ?? 0) + z * (shapes[start + 2] ?? 0);
    // The sphere settles most cases.
    if (ahead >= 0) continue;
    if (ahead < -(shapes[start + 12] ?? 0)) return true;
    for (let at = start + 3; at < start + 12; at += 3) {
      ahead += Math.abs(
        x * (shapes[at] ?? 0) + y * (shapes[at + 1] ?? 0) + z * (shapes[at + 2] ?? 0),
      );
    }
    if (ahead < 0) return true;
  }
  return false;
}
