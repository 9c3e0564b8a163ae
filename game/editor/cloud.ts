/** The master's splats as the editor reasons about them: points with a size, in the master's space. */
import { Box3, Euler, MathUtils, Matrix4, Quaternion, Vector3 } from 'three';
import type { Placement } from '#contracts/edit.ts';
import type { SplatSet } from '#game/edit/splat-set.ts';

export interface Cloud {
  readonly count: number;
  /** x, y and z of each. */
  readonly centres: Float32Array;
  /** Of what each hides. 0 for one that is too faint to hide anything. */
  readonly radii: Float32Array;
}

/** Kilograms in a cubic metre of the box round a piece of furniture. */
const DENSITY = 35;
const STRAY_SHARE = 0.02;

/** From the master's space to arena space. */
export function matrixOf({ scale, tilt: [aboutX, aboutZ], floor }: Placement): Matrix4 {
  const { degToRad } = MathUtils;
  const turn = new Quaternion().setFromEuler(new Euler(degToRad(aboutX), 0, degToRad(aboutZ)));
  return new Matrix4()
    .compose(new Vector3(), turn, new Vector3().setScalar(scale))
    .multiply(new Matrix4().makeTranslation(0, -floor, 0));
}

/** In arena space, without strays. */
export function boundsOf({ centres }: Cloud, set: SplatSet, placement: Placement): Box3 {
  const ends = [0, 1, 2].map((axis) => {
    const values = Float32Array.from(
      set.reduce<number[]>((found, member, index) => {
        if (member) found.push(centres[3 * index + axis] ?? 0);
        return found;
      }, []),
    ).sort();
    const strays = Math.floor(STRAY_SHARE * values.length);
    return [values[strays] ?? 0, values[values.length - 1 - strays] ?? 0] as const;
  });
  const corner = (end: 0 | 1): Vector3 => new Vector3().fromArray(ends.map((it) => it[end]));
  return new Box3(corner(0), corner(1)).applyMatrix4(matrixOf(placement));
}

/** A first guess, for the owner to correct. */
export function kilogramsIn(bounds: Box3): number {
  const { x, y, z } = bounds.getSize(new Vector3());
  return Math.max(1, Math.round(DENSITY * x * y * z));
}
