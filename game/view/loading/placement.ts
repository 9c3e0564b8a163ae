/** Stands a splat file that is no arena on the floor, roughly, so that a fight can be flown through it. */
import { Matrix4, Quaternion, Vector3 } from 'three';
import type { EachSplat } from './cloud.ts';
import type { UpAxis } from './messages.ts';

const UPS: Record<UpAxis, Vector3> = {
  '+y': new Vector3(0, 1, 0),
  '-y': new Vector3(0, -1, 0),
  '+z': new Vector3(0, 0, 1),
};
/** Metres. A scan whose height is outside the range has no true scale, and is given the usual one. */
const HEIGHT = { least: 2, usual: 2.7, most: 5 };
const STRAYS = 0.03;

export function placementOf(count: number, eachSplat: EachSplat, up: UpAxis): Matrix4 {
  const turn = new Quaternion().setFromUnitVectors(UPS[up], UPS['+y']);
  const places = [0, 1, 2].map(() => new Float32Array(count));
  let splat = 0;
  eachSplat((centre) => {
    centre.applyQuaternion(turn);
    for (const [axis, along] of places.entries()) along[splat] = centre.getComponent(axis);
    splat++;
  });
  for (const along of places) along.sort();
  const at = (axis: number, share: number): number =>
    places[axis]?.[Math.floor(share * count)] ?? 0;

  const height = at(1, 1 - STRAYS) - at(1, STRAYS);
  if (!(height > 0 && Number.isFinite(height))) throw new Error('its splats have no height');
  const scale = height >= HEIGHT.least && height <= HEIGHT.most ? 1 : HEIGHT.usual / height;
  const shift = new Vector3(at(0, 0.5), at(1, STRAYS), at(2, 0.5)).multiplyScalar(-scale);
  return new Matrix4().compose(shift, turn, new Vector3().setScalar(scale));
}
