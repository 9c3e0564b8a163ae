/** The fight camera. It has no memory: the snapshot's axis turns smoothly, so it does too. */
import { MathUtils, Object3D, type PerspectiveCamera, Vector3 } from 'three';
import type { ArenaPlay } from '#contracts/arena.ts';
import type { Snapshot } from '../sim/snapshot.ts';
import { positionOf } from './body/act.ts';

/** All lengths are metres at fighter scale. */
const EYE_HEIGHT = 1.5;
const AIM_HEIGHT = 0.97;
const NEAREST = 3.4;
/** Room beyond each fighter's centre, enough for one who lies flat. */
const SIDE_MARGIN = 1.1;
/** The share of a launched fighter's height by which the camera rises, and backs away. */
const FOLLOW = { rise: 0.22, retreat: 0.5 };
const VERTICAL_DEGREES = 45;
/** On a tall screen the view widens to this, rather than the camera backing far out of the room. */
const LEAST_HORIZONTAL_DEGREES = 42;
/**
 * Square-on beside a wall, the camera would see its splats edge-on, as a smear. So it swings round
 * to face the wall more, between the distances `from` and `to`, unless `openFloor` leads past it.
 */
const WALL_SWING = { degrees: 24, from: 2.4, to: 0.5, openFloor: 0.8 };

type Floor = Pick<ArenaPlay, 'stage' | 'fighterScale'>;

/** In metres at fighter scale, on arena axes. */
export interface Shot {
  /** On the floor, between the fighters. */
  readonly centre: Vector3;
  /** Level unit vectors: screen-right, and from the fighters to the camera. */
  readonly right: Vector3;
  readonly towardsCamera: Vector3;
  /** Half the width that the fighters take up. */
  readonly halfWidth: number;
  readonly distance: number;
  readonly rise: number;
  readonly verticalDegrees: number;
  readonly aspect: number;
}

const halfTangent = (degrees: number): number => Math.tan(MathUtils.degToRad(degrees / 2));

/** The larger of two lengths, with the corner rounded so that the zoom never starts with a jerk. */
const softMax = (a: number, b: number): number => (a ** 8 + b ** 8) ** (1 / 8);

/**
 * From 0 to 1, how near a wall ends the stage in a direction. It goes by the stage's whole extent,
 * which unlike the nearest edge never jumps as the direction turns.
 */
function wallCloseness(
  centre: Vector3,
  direction: Vector3,
  { stage, fighterScale }: Floor,
): number {
  let [end, lastWall] = [Number.NEGATIVE_INFINITY, Number.NEGATIVE_INFINITY];
  for (const { x, z, wall } of stage.outline) {
    const gap = (x * direction.x + z * direction.z) / fighterScale - centre.dot(direction);
    end = Math.max(end, gap);
    if (wall) lastWall = Math.max(lastWall, gap);
  }
  const isWalled = 1 - MathUtils.smoothstep(end - lastWall, 0, WALL_SWING.openFloor);
  return isWalled * (1 - MathUtils.smoothstep(end, WALL_SWING.to, WALL_SWING.from));
}

function screenRight(axis: Vector3, centre: Vector3, floor: Floor): Vector3 {
  const swing =
    wallCloseness(centre, axis.clone().negate(), floor) - wallCloseness(centre, axis, floor);
  return axis.applyAxisAngle(Object3D.DEFAULT_UP, swing * MathUtils.degToRad(WALL_SWING.degrees));
}

export function frameShot(
  { fighters, axisX, axisZ }: Snapshot,
  aspect: number,
  floor: Floor,
): Shot {
  const [first, second] = [positionOf(fighters[0]), positionOf(fighters[1])];
  const centre = first.clone().lerp(second, 0.5).setY(0);
  const right = screenRight(new Vector3(axisX, 0, axisZ).normalize(), centre, floor);
  const towardsCamera = new Vector3(-right.z, 0, right.x);
  const apart = second.clone().sub(first);
  const halfWidth = Math.abs(apart.dot(right)) / 2 + SIDE_MARGIN;
  const height = Math.max(first.y, second.y);

  const across = Math.max(
    halfTangent(VERTICAL_DEGREES) * aspect,
    halfTangent(LEAST_HORIZONTAL_DEGREES),
  );
  const fitting = softMax(NEAREST + FOLLOW.retreat * height, halfWidth / across + 0.2);
  return {
    centre,
    right,
    towardsCamera,
    halfWidth,
    distance: fitting + Math.abs(apart.dot(towardsCamera)) / 2,
    rise: FOLLOW.rise * height,
    verticalDegrees: MathUtils.radToDeg(2 * Math.atan(across / aspect)),
    aspect,
  };
}

/** The camera itself is in arena space. */
export function placeCamera(camera: PerspectiveCamera, shot: Shot, fighterScale: number): void {
  camera.position
    .copy(shot.centre)
    .addScaledVector(shot.towardsCamera, shot.distance)
    .setY(EYE_HEIGHT + shot.rise)
    .multiplyScalar(fighterScale);
  camera.lookAt(
    shot.centre
      .clone()
      .setY(AIM_HEIGHT + shot.rise)
      .multiplyScalar(fighterScale),
  );
  camera.fov = shot.verticalDegrees;
  camera.aspect = shot.aspect;
  camera.near = 0.2 * fighterScale;
  camera.far = 200;
  camera.updateProjectionMatrix();
  camera.updateMatrixWorld();
}
