/** A smooth curve through points, measured by its own length so that a camera keeps its speed. */
import { CatmullRomCurve3, type Vector3 } from 'three';

const MEASURES_PER_SPAN = 256;
/** Metres. A curve through two points that lie closer would have a kink. */
const SAME_POINT = 1e-4;

export class Path {
  readonly #curve: CatmullRomCurve3;

  constructor(points: readonly Vector3[]) {
    this.#curve = new CatmullRomCurve3([...points], false, 'centripetal');
    this.#curve.arcLengthDivisions = MEASURES_PER_SPAN * points.length;
  }

  get length(): number {
    return this.#curve.getLength();
  }

  /** How far through its points it is, from 0 to 1, after a share of its length. */
  placeAfter(share: number): number {
    return this.length < SAME_POINT ? share : this.#curve.getUtoTmapping(share, 0);
  }

  pointAt(place: number): Vector3 {
    return this.#curve.getPoint(place);
  }
}
