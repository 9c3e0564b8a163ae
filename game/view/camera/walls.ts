/** Square-on beside a wall, the camera would see its splats edge-on, as a smear: so it swings round. */
import { MathUtils, type Vector3 } from 'three';
import type { ArenaPlay } from '#contracts/arena.ts';
import { UP } from '../body/skeleton.ts';

/** A wall counts between the distances `from` and `to`, unless `openFloor` leads past it. */
const WALL = { from: 2.4, to: 0.5, openFloor: 0.8 };
/** A wall that slants in by these radians on the camera's side pushes hardest; a square one, this much. */
const [SLANT, SQUARE_PUSH] = [0.35, 0.7];

export type Floor = Pick<ArenaPlay, 'stage' | 'fighterScale'>;

/**
 * From 0 to 1, how near a wall ends the stage in a direction. It goes by the stage's whole extent,
 * which unlike the nearest edge never jumps as the direction turns.
 */
function closeness(centre: Vector3, direction: Vector3, { stage, fighterScale }: Floor): number {
  let [end, lastWall] = [Number.NEGATIVE_INFINITY, Number.NEGATIVE_INFINITY];
  for (const { x, z, wall } of stage.outline) {
    const gap = (x * direction.x + z * direction.z) / fighterScale - centre.dot(direction);
    end = Math.max(end, gap);
    if (wall) lastWall = Math.max(lastWall, gap);
  }
  const isWalled = 1 - MathUtils.smoothstep(end - lastWall, 0, WALL.openFloor);
  return isWalled * (1 - MathUtils.smoothstep(end, WALL.to, WALL.from));
}

/** From -1 to 1: how hard the walls push the camera towards screen-right. */
export function wallPush(centre: Vector3, axis: Vector3, floor: Floor): number {
  const pushFrom = (side: number): number => {
    const outwards = axis.clone().multiplyScalar(side);
    const slanting = outwards.clone().applyAxisAngle(UP, -side * SLANT);
    return Math.max(
      SQUARE_PUSH * closeness(centre, outwards, floor),
      closeness(centre, slanting, floor),
    );
  };
  return pushFrom(-1) - pushFrom(1);
}
