/** The three bounding volumes of one thing, kept in step as it moves. */
import { Box3, Matrix4, type Quaternion, Sphere, Vector3 } from 'three';
import { OBB } from 'three/addons/math/OBB.js';

const ONE = new Vector3(1, 1, 1);
const transform = new Matrix4();

export class Volume {
  readonly box = new Box3();
  readonly obb = new OBB();
  readonly sphere = new Sphere();
  readonly #own: Box3;

  /** `own` holds its geometry, on its own axes. */
  constructor(own: Box3) {
    this.#own = own;
    this.box.copy(own);
    this.obb.fromBox3(own);
    own.getBoundingSphere(this.sphere);
  }

  place(turn: Quaternion, shift: Vector3): this {
    transform.compose(shift, turn, ONE);
    this.box.copy(this.#own).applyMatrix4(transform);
    this.#own.getCenter(this.obb.center).applyMatrix4(transform);
    this.obb.rotation.setFromMatrix4(transform);
    this.sphere.center.copy(this.obb.center);
    return this;
  }
}
