/** A room's splats as plain numbers, turned so that its walls lie along the axes. */
import { type Color, Matrix4, type Quaternion, Vector3 } from 'three';

export type EachSplat = (
  visit: (centre: Vector3, scales: Vector3, opacity: number, srgb: Color, turn: Quaternion) => void,
) => void;

/** The places of a covariance's six numbers. The first three go with the axes. */
export const [XX, YY, ZZ, XY, XZ, YZ] = [0, 1, 2, 3, 4, 5] as const;

export interface Cloud {
  readonly count: number;
  /** Radians about +y that take the room's own axes to the arena's. */
  readonly yaw: number;
  /** Three numbers a splat, and six, on the room's axes. */
  readonly centres: Float32Array;
  readonly covariances: Float32Array;
  readonly opacities: Float32Array;
}

/** A vertical splat lies along its wall. Four times its angle is the same for all four walls. */
function yawOfWalls(covariances: Float32Array, opacities: Float32Array): number {
  let [cos, sin] = [0, 0];
  for (let splat = 0; splat < opacities.length; splat++) {
    const at = 6 * splat;
    const [xx, zz] = [covariances[at + XX] ?? 0, covariances[at + ZZ] ?? 0];
    const [a, b] = [xx - zz, 2 * (covariances[at + XZ] ?? 0)];
    const upright = Math.min((covariances[at + YY] ?? 0) / (xx + zz), 1);
    const weight = (upright * (opacities[splat] ?? 0)) / (xx + zz) ** 2;
    if (!Number.isFinite(weight * a * b)) continue;
    cos += weight * (a * a - b * b);
    sin += weight * 2 * a * b;
  }
  return -Math.atan2(sin, cos) / 4;
}

function turnToRoom({ count, yaw, centres, covariances }: Cloud): void {
  const [c, s] = [Math.cos(yaw), Math.sin(yaw)];
  for (let splat = 0; splat < count; splat++) {
    const [x, z] = [centres[3 * splat] ?? 0, centres[3 * splat + 2] ?? 0];
    centres[3 * splat] = c * x - s * z;
    centres[3 * splat + 2] = s * x + c * z;
    const at = 6 * splat;
    const [xx, zz] = [covariances[at + XX] ?? 0, covariances[at + ZZ] ?? 0];
    const [xy, yz] = [covariances[at + XY] ?? 0, covariances[at + YZ] ?? 0];
    const xz = covariances[at + XZ] ?? 0;
    covariances[at + XX] = Math.max(c * c * xx - 2 * c * s * xz + s * s * zz, 0);
    covariances[at + ZZ] = Math.max(s * s * xx + 2 * c * s * xz + c * c * zz, 0);
    covariances[at + XZ] = c * s * (xx - zz) + (c * c - s * s) * xz;
    covariances[at + XY] = c * xy - s * yz;
    covariances[at + YZ] = s * xy + c * yz;
  }
}

const AXES_OF = [
  [0, 0],
  [1, 1],
  [2, 2],
  [0, 1],
  [0, 2],
  [1, 2],
] as const;

/** `eachSplat` visits `count` splats, in arena space. */
export function cloudOf(count: number, eachSplat: EachSplat): Cloud {
  const centres = new Float32Array(3 * count);
  const covariances = new Float32Array(6 * count);
  const opacities = new Float32Array(count);
  const [shape, origin] = [new Matrix4(), new Vector3()];
  const cell = (index: number): number => shape.elements[index] ?? 0;
  let splat = 0;
  eachSplat((centre, scales, opacity, _, turn) => {
    centre.toArray(centres, 3 * splat);
    shape.compose(origin, turn, scales);
    let at = 6 * splat;
    for (const [i, j] of AXES_OF) {
      covariances[at++] = cell(i) * cell(j) + cell(4 + i) * cell(4 + j) + cell(8 + i) * cell(8 + j);
    }
    opacities[splat++] = Number.isFinite(centre.lengthSq()) ? opacity : 0;
  });
  const cloud = { count, yaw: yawOfWalls(covariances, opacities), centres, covariances, opacities };
  turnToRoom(cloud);
  return cloud;
}
