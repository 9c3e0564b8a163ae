/** Square-on beside a wall, the camera would see its splats edge-on, as a smear: so it swings round. */
import { MathUtils, Vector3 } from 'three';
import type { ArenaPlay } from '#contracts/arena.ts';
import { UP } from '../body/skeleton.ts';

/** A wall counts between the distances `from` and `to`, unless `openFloor` leads past it. */
const WALL = { from: 2.4, to: 0.5, openFloor: 0.8 };
/** A wall that slants in by these radians on the camera's side pushes hardest; a square one, this much. */
const [SLANT, SQUARE_PUSH] = [0.35, 0.7];
/** Walls are looked for in directions that don't turn with the fighters, or the camera would whip. */
const BEARINGS = Array.from({ length: 72 }, (_, step) =>
  new Vector3(1, 0, 0).applyAxisAngle(UP, (step * Math.PI) / 36),
);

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
  const near = BEARINGS.map((bearing) => closeness(centre, bearing, floor));
  const pushFrom = (side: number): number => {
    const slanting = axis
      .clone()
      .multiplyScalar(side)
      .applyAxisAngle(UP, -side * SLANT);
    const pushes = BEARINGS.map(
      (bearing, at) => (near[at] ?? 0) * SQUARE_PUSH ** ((bearing.angleTo(slanting) / SLANT) ** 2),
    );
    return Math.max(...pushes);
  };
  // In a corner there is nowhere better to swing to, and circling fighters would whip it round.
  const square = BEARINGS.length / 4;
  const cornered = Math.max(...near.map((it, at) => it * (near.at(at - square) ?? 0)));
  return (pushFrom(-1) - pushFrom(1)) * (1 - cornered);
}
