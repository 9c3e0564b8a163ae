/** A position of the camera. All lengths in this folder are metres at fighter scale, on arena axes. */
import { MathUtils, type PerspectiveCamera, Vector3 } from 'three';

export const VERTICAL_DEGREES = 45;
/** On a tall screen the view widens to this, rather than the camera backing far out of the room. */
const LEAST_HORIZONTAL_DEGREES = 42;

export interface Shot {
  /** On the floor, under what the camera looks at. */
  readonly centre: Vector3;
  /** Level unit vectors: screen-right, and from the centre to the camera. */
  readonly right: Vector3;
  readonly towardsCamera: Vector3;
  /** Half the width that the subject takes up. */
  readonly halfWidth: number;
  /** Along the floor. */
  readonly distance: number;
  /** The heights of the camera, and of the point that it looks at. */
  readonly eye: number;
  readonly aim: number;
  /** The height up to which furniture may hide the subject. */
  readonly hiddenBelow: number;
  /** From 0 to 1: how far what stands before the subject is cut away. */
  readonly cutting: number;
  /** Up a wide picture. */
  readonly degrees: number;
  readonly aspect: number;
}

const halfTangent = (degrees: number): number => Math.tan(MathUtils.degToRad(degrees / 2));

/** Half the picture's height, one metre from the camera, on a wide screen. */
export const HALF_HEIGHT = halfTangent(VERTICAL_DEGREES);

/** Half its width there. */
export const halfWidthOf = (aspect: number): number =>
  Math.max(HALF_HEIGHT * aspect, halfTangent(LEAST_HORIZONTAL_DEGREES));

export const towardsCameraOf = (right: Vector3): Vector3 => new Vector3(-right.z, 0, right.x);

/** The camera itself is in arena space. */
export function placeCamera(camera: PerspectiveCamera, shot: Shot, fighterScale: number): void {
  camera.position
    .copy(shot.centre)
    .addScaledVector(shot.towardsCamera, shot.distance)
    .setY(shot.eye)
    .multiplyScalar(fighterScale);
  camera.lookAt(shot.centre.clone().setY(shot.aim).multiplyScalar(fighterScale));
  const zoom = halfTangent(shot.degrees) / HALF_HEIGHT;
  camera.fov = MathUtils.radToDeg(2 * Math.atan((zoom * halfWidthOf(shot.aspect)) / shot.aspect));
  camera.aspect = shot.aspect;
  camera.near = 0.2 * fighterScale;
  camera.far = 1000;
  camera.updateProjectionMatrix();
  camera.updateMatrixWorld();
}
