/** Square-on beside a wall, the camera would see its splats edge-on, as a smear: so it swings round. */

import { MathUtils, Vector3 } from 'three';
import type { ArenaPlay, FloorPoint } from '#contracts/arena.ts';
import { UP } from '../body/skeleton.ts';
import { remembered } from '../remembered.ts';

/** A wall counts between the distances `from` and `to`, unless `openFloor` leads past it. */
const WALL = { from: 2.4, to: 0.5, openFloor: 0.8 };
/** A wall that slants in by these radians on the camera's side pushes hardest; a square one, this much. */
const [SLANT, SQUARE_PUSH] = [0.35, 0.7];
const BEARING_STEP = Math.PI / 36;
/** Walls are looked for in directions that don't turn with the fighters, or the camera would whip. */
const BEARINGS = Array.from({ length: 72 }, (_, step) =>
  new Vector3(1, 0, 0).applyAxisAngle(UP, step * BEARING_STEP),
);

export type Floor = Pick<ArenaPlay, 'stage' | 'fighterScale'>;

/**
 * For each bearing, how far the stage reaches that way, and from 0 to 1 whether a wall ends it. It goes
 * by the stage's whole extent, which unlike the nearest edge never jumps as the direction turns.
 */
const endsOf = remembered(({ stage, fighterScale }: Floor) =>
  BEARINGS.map((direction) => {
    const reachOf = ({ x, z }: FloorPoint): number =>
      (x * direction.x + z * direction.z) / fighterScale;
    const end = Math.max(...stage.outline.map(reachOf));
    const lastWall = Math.max(...stage.outline.filter(({ wall }) => wall).map(reachOf));
    return {
      direction,
      end,
      isWalled: 1 - MathUtils.smoothstep(end - lastWall, 0, WALL.openFloor),
    };
  }),
);

/** For each bearing, from 0 to 1, how near a wall is. */
const near = new Float64Array(BEARINGS.length);

/** From -1 to 1: how hard the walls push the camera towards screen-right. */
export function wallPush(centre: Vector3, axis: Vector3, floor: Floor): number {
  let at = 0;
  for (const { direction, end, isWalled } of endsOf(floor)) {
    near[at++] =
      isWalled * (1 - MathUtils.smoothstep(end - centre.dot(direction), WALL.to, WALL.from));
  }
  const pushFrom = (side: number): number => {
    const slanting = Math.atan2(-side * axis.z, side * axis.x) - side * SLANT;
    let push = 0;
    for (let bearing = 0; bearing < near.length; bearing++) {
      if ((near[bearing] ?? 0) <= push) continue;
      const apart =
        MathUtils.euclideanModulo(bearing * BEARING_STEP - slanting + Math.PI, 2 * Math.PI) -
        Math.PI;
      push = Math.max(push, (near[bearing] ?? 0) * SQUARE_PUSH ** ((apart / SLANT) ** 2));
    }
    return push;
  };
  // In a corner there is nowhere better to swing to, and circling fighters would whip it round.
  let cornered = 0;
  for (let bearing = 0; bearing < near.length; bearing++) {
    cornered = Math.max(
      cornered,
      (near[bearing] ?? 0) * (near[(bearing + near.length / 4) % near.length] ?? 0),
    );
  }
  return (pushFrom(-1) - pushFrom(1)) * (1 - cornered);
}
