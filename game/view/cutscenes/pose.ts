/** A camera as a cutscene holds it: free to stand anywhere, and to look anywhere but straight up or down. */
import { MathUtils, Spherical, Vector3 } from 'three';
import { type Shot, VERTICAL_DEGREES } from '../camera/shot.ts';

const { lerp } = MathUtils;

const LEAST_DISTANCE = 0.05;

export interface Pose extends Pick<Shot, 'degrees' | 'cutting' | 'hiddenBelow' | 'halfWidth'> {
  readonly position: Vector3;
  readonly target: Vector3;
}

/** It sees the room as it was filmed: nothing is cut away. */
export const freePose = (position: Vector3, target: Vector3, degrees = VERTICAL_DEGREES): Pose => ({
  position,
  target,
  degrees,
  cutting: 0,
  hiddenBelow: 0,
  halfWidth: 1,
});

export function poseOf(shot: Shot): Pose {
  const { centre, towardsCamera, distance, eye, aim, degrees, cutting, hiddenBelow, halfWidth } =
    shot;
  const position = centre.clone().addScaledVector(towardsCamera, distance).setY(eye);
  return { position, target: centre.clone().setY(aim), degrees, cutting, hiddenBelow, halfWidth };
}

export function shotFrom({ position, target, ...lens }: Pose, aspect: number): Shot {
  const back = position.clone().sub(target).setY(0);
  const towardsCamera = back.lengthSq() > 0 ? back.clone().normalize() : new Vector3(0, 0, 1);
  const distance = Math.max(back.length(), LEAST_DISTANCE);
  return {
    ...lens,
    centre: position.clone().addScaledVector(towardsCamera, -distance).setY(0),
    right: new Vector3(towardsCamera.z, 0, -towardsCamera.x),
    towardsCamera,
    distance,
    eye: position.y,
    aim: target.y,
    aspect,
  };
}

/** The gaze turns the short way round, so it never passes through the camera itself. */
export function blendPoses(from: Pose, to: Pose, share: number): Pose {
  const gazeOf = ({ position, target }: Pose): Spherical =>
    new Spherical().setFromVector3(target.clone().sub(position));
  const [first, last] = [gazeOf(from), gazeOf(to)];
  const turn = MathUtils.euclideanModulo(last.theta - first.theta + Math.PI, 2 * Math.PI) - Math.PI;
  const position = from.position.clone().lerp(to.position, share);
  const gaze = new Vector3().setFromSphericalCoords(
    lerp(first.radius, last.radius, share),
    lerp(first.phi, last.phi, share),
    first.theta + share * turn,
  );
  return {
    position,
    target: gaze.add(position),
    degrees: lerp(from.degrees, to.degrees, share),
    // Early, or the camera would pass through what is only half gone.
    cutting: lerp(from.cutting, to.cutting, Math.min(4 * share, 1)),
    hiddenBelow: lerp(from.hiddenBelow, to.hiddenBelow, share),
    halfWidth: lerp(from.halfWidth, to.halfWidth, share),
  };
}
