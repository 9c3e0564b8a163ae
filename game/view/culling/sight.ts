/**
 * All that a camera could come to see if it moved and turned a little. What is culled stays culled
 * until the next sort ends, and the camera does not wait for that.
 */
import {
  Box3,
  Frustum,
  MathUtils,
  Matrix4,
  type PerspectiveCamera,
  Quaternion,
  Vector3,
} from 'three';

/** Radians from the middle of the picture. Beyond that, a frustum is no use. */
const WIDEST = MathUtils.degToRad(84);
/** Radians added for what a move brings into view, which is enough from `slack / sin` of it away. */
export const PARALLAX = MathUtils.degToRad(3);
const NEAR = 1e-3;

const projection = new Matrix4();
const frustum = new Frustum();
const point = new Vector3();

export interface Leeway {
  /** Metres and radians. */
  slack: number;
  turn: number;
}

export class Sight {
  readonly eye = new Vector3();
  readonly attitude = new Quaternion();
  readonly toView = new Matrix4();
  /** The frustum's six, moved out by the slack: a normal and a constant each. */
  readonly planes = new Float64Array(24);
  /** Holds the frustum. Nothing is seen beyond `reach`, in any direction. */
  readonly box = new Box3();
  reach = 0;
  readonly leeway: Leeway = { slack: 0, turn: 0 };
  /** Half its width and height, one metre ahead. */
  halfWidth = 1;
  halfHeight = 1;
  /** The camera may turn so far that only distance rules anything out. */
  isAllRound = false;
  #lens = { across: 0, up: 0 };

  /** Nothing is seen beyond `distance`. */
  take(camera: PerspectiveCamera, { slack, turn }: Leeway, distance: number): this {
    this.eye.copy(camera.position);
    this.attitude.copy(camera.quaternion);
    this.toView.copy(camera.matrixWorldInverse);
    this.leeway.slack = slack;
    this.leeway.turn = turn;
    this.reach = distance + slack;
    this.box.set(this.eye, this.eye).expandByScalar(this.reach);
    const [across, up] = [halfAngleAcross(camera), halfAngleUp(camera)];
    this.#lens = { across, up };

    // A side that swings out gains less at its corners than in its middle.
    const extra = turn + PARALLAX;
    const widened = (own: number, other: number): number =>
      own + Math.asin(Math.sin(extra) / Math.cos(Math.min(other + extra, WIDEST)));
    const [wide, high] = [widened(across, up), widened(up, across)];
    this.isAllRound = !(Math.max(wide, high, across + extra, up + extra) < WIDEST);
    if (this.isAllRound) return this;

    const [x, y] = [Math.tan(wide), Math.tan(high)];
    this.halfWidth = x;
    this.halfHeight = y;
    projection.makePerspective(-x * NEAR, x * NEAR, y * NEAR, -y * NEAR, NEAR, distance);
    frustum.setFromProjectionMatrix(projection.multiply(this.toView));
    for (const [index, { normal, constant }] of frustum.planes.entries()) {
      normal.toArray(this.planes, 4 * index);
      this.planes[4 * index + 3] = constant + slack;
    }
    this.box.set(this.eye, this.eye);
    for (let corner = 0; corner < 4; corner++) {
      point.set(corner & 1 ? x : -x, corner & 2 ? y : -y, -1).multiplyScalar(distance);
      this.box.expandByPoint(point.applyMatrix4(camera.matrixWorld));
    }
    this.box.expandByScalar(slack);
    return this;
  }

  /** Takes over all that a camera's move and turn are measured against. */
  standAs(other: Sight): void {
    this.eye.copy(other.eye);
    this.attitude.copy(other.attitude);
    Object.assign(this.leeway, other.leeway);
    this.#lens = other.#lens;
  }

  moveTo(camera: PerspectiveCamera): number {
    return this.eye.distanceTo(camera.position);
  }

  /** A wider lens counts as a turn. */
  turnTo(camera: PerspectiveCamera): number {
    const { across, up } = this.#lens;
    const widening = Math.max(halfAngleAcross(camera) - across, halfAngleUp(camera) - up, 0);
    return this.attitude.angleTo(camera.quaternion) + widening;
  }
}

const halfAngleUp = ({ fov }: PerspectiveCamera): number => MathUtils.degToRad(fov / 2);
const halfAngleAcross = (camera: PerspectiveCamera): number =>
  Math.atan(Math.tan(halfAngleUp(camera)) * camera.aspect);
