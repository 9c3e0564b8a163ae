/** Immediate-mode lines: whatever is drawn shows for one frame, over all else. Points are in arena space. */
import {
  type Box3,
  BufferAttribute,
  BufferGeometry,
  Color,
  type ColorRepresentation,
  DynamicDrawUsage,
  LineBasicMaterial,
  LineSegments,
  type Sphere,
  Vector3,
} from 'three';
import type { OBB } from 'three/addons/math/OBB.js';

const MOST_LINES = 65_536;
const CIRCLE_STEPS = 24;

const [X, Y, Z] = [new Vector3(1, 0, 0), new Vector3(0, 1, 0), new Vector3(0, 0, 1)];
const [from, to] = [new Vector3(), new Vector3()];

const perEnd = (): BufferAttribute =>
  new BufferAttribute(new Float32Array(6 * MOST_LINES), 3).setUsage(DynamicDrawUsage);

export class Pen extends LineSegments<BufferGeometry, LineBasicMaterial> {
  readonly #places = perEnd();
  readonly #colours = perEnd();
  readonly #colour = new Color();
  #ends = 0;

  constructor() {
    super(
      new BufferGeometry(),
      new LineBasicMaterial({
        vertexColors: true,
        transparent: true,
        depthTest: false,
        toneMapped: false,
      }),
    );
    this.geometry.setAttribute('position', this.#places).setAttribute('color', this.#colours);
    this.frustumCulled = false;
    this.renderOrder = 2;
  }

  /** For all that follows. */
  ink(colour: ColorRepresentation): this {
    this.#colour.set(colour);
    return this;
  }

  line(start: Vector3, end: Vector3): void {
    if (this.#ends === 2 * MOST_LINES) return;
    this.#end(start);
    this.#end(end);
  }

  /** In the plane of two unit vectors, which is the floor's unless they are given. */
  circle(centre: Vector3, radius: number, first = X, second = Z): void {
    const pointAt = (step: number, target: Vector3): Vector3 =>
      target
        .copy(centre)
        .addScaledVector(first, radius * Math.cos((2 * Math.PI * step) / CIRCLE_STEPS))
        .addScaledVector(second, radius * Math.sin((2 * Math.PI * step) / CIRCLE_STEPS));
    for (let step = 0; step < CIRCLE_STEPS; step++)
      this.line(pointAt(step, from), pointAt(step + 1, to));
  }

  sphere({ center, radius }: Sphere): void {
    this.circle(center, radius, X, Z);
    this.circle(center, radius, X, Y);
    this.circle(center, radius, Y, Z);
  }

  box({ min, max }: Box3): void {
    this.#edges((corner, target) =>
      target.set(
        (corner & 1 ? max : min).x,
        (corner & 2 ? max : min).y,
        (corner & 4 ? max : min).z,
      ),
    );
  }

  obb({ center, halfSize, rotation }: OBB): void {
    this.#edges((corner, target) =>
      target
        .set(corner & 1 ? 1 : -1, corner & 2 ? 1 : -1, corner & 4 ? 1 : -1)
        .multiply(halfSize)
        .applyMatrix3(rotation)
        .add(center),
    );
  }

  /** Shows what has been drawn since the last call. */
  flush(): void {
    this.geometry.setDrawRange(0, this.#ends);
    for (const attribute of [this.#places, this.#colours]) {
      attribute.clearUpdateRanges();
      attribute.addUpdateRange(0, 3 * this.#ends);
      attribute.needsUpdate = this.#ends > 0;
    }
    this.#ends = 0;
  }

  override dispose(): void {
    this.removeFromParent();
    this.geometry.dispose();
    this.material.dispose();
  }

  #edges(cornerAt: (corner: number, target: Vector3) => Vector3): void {
    for (let corner = 0; corner < 8; corner++) {
      for (let bit = 1; bit < 8; bit *= 2) {
        if (!(corner & bit)) this.line(cornerAt(corner, from), cornerAt(corner | bit, to));
      }
    }
  }

  #end({ x, y, z }: Vector3): void {
    const { r, g, b } = this.#colour;
    this.#places.setXYZ(this.#ends, x, y, z);
    this.#colours.setXYZ(this.#ends++, r, g, b);
  }
}
