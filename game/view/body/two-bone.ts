/** Inverse kinematics for an arm or a leg. */
import { MathUtils, Matrix4, Quaternion, Vector3 } from 'three';

/** A limb never locks quite straight, where its joint would snap. */
const STRAIGHTEST = 0.998;

export interface LimbJoints {
  readonly root: Vector3;
  readonly middle: Vector3;
  readonly end: Vector3;
}

export interface SolvedLimb extends LimbJoints {
  /** The axis that the middle joint bends about. */
  readonly hinge: Vector3;
}

/** Puts the limb's end as near to `target` as it reaches, with its joint towards `bend`. */
export function solveTwoBone(
  root: Vector3,
  target: Vector3,
  bend: Vector3,
  upper: number,
  lower: number,
): SolvedLimb {
  const direction = target.clone().sub(root);
  const shortest = Math.abs(upper - lower) + 0.1 * lower;
  const reach = MathUtils.clamp(direction.length(), shortest, (upper + lower) * STRAIGHTEST);
  if (direction.lengthSq() === 0) direction.set(0, -1, 0);
  direction.normalize();

  const hinge = direction.clone().cross(bend);
  if (hinge.lengthSq() < 1e-12) hinge.set(direction.y, direction.z, -direction.x).cross(direction);
  hinge.normalize();

  const along = (reach * reach + upper * upper - lower * lower) / (2 * reach);
  const aside = Math.sqrt(Math.max(upper * upper - along * along, 0));
  return {
    root,
    middle: hinge
      .clone()
      .cross(direction)
      .multiplyScalar(aside)
      .addScaledVector(direction, along)
      .add(root),
    end: root.clone().addScaledVector(direction, reach),
    hinge,
  };
}

const [x, y, z, basis] = [new Vector3(), new Vector3(), new Vector3(), new Matrix4()];

/** The orientation of a bone that runs between two joints and bends about `hinge`. */
export function boneFrame(
  from: Vector3,
  to: Vector3,
  hinge: Vector3,
  frame = new Quaternion(),
): Quaternion {
  y.subVectors(to, from).normalize();
  z.crossVectors(hinge, y).normalize();
  return frame.setFromRotationMatrix(basis.makeBasis(x.crossVectors(y, z), y, z));
}
