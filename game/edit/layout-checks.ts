/** Whether a stage that somebody drew can be fought on. */
import type { FloorPoint, StageLayout } from '#contracts/arena.ts';
import { StageError, stageOf } from '#game/content/stage.ts';
import { CLOSEST_DISTANCE } from '#game/sim/line.ts';
import { BODY_RADIUS } from '#game/sim/stage.ts';

const MOST_CORNERS = 200;
/** Metres. Nearer corners are one, and the edge between them has no direction. */
const SHORTEST_EDGE = 0.001;

type Side = readonly [FloorPoint, FloorPoint];

const sidesOf = (ring: readonly FloorPoint[]): Side[] =>
  ring.map((corner, index) => [corner, ring[(index + 1) % ring.length] ?? corner]);

const distance = (from: FloorPoint, to: FloorPoint): number =>
  Math.hypot(to.x - from.x, to.z - from.z);

/** Above 0 to one side of the line, and below it to the other. */
const turn = ([from, to]: Side, { x, z }: FloorPoint): number =>
  (to.x - from.x) * (z - from.z) - (to.z - from.z) * (x - from.x);

function gapTo([from, to]: Side, point: FloorPoint): number {
  const [x, z] = [to.x - from.x, to.z - from.z];
  const along = ((point.x - from.x) * x + (point.z - from.z) * z) / (x * x + z * z);
  const share = Math.min(Math.max(along, 0), 1);
  return distance({ x: from.x + share * x, z: from.z + share * z }, point);
}

/** Sides that follow each other share a corner, and meet only if one folds back on the other. */
function meet(one: Side, other: Side): boolean {
  const touches = (side: Side, ends: Side): boolean =>
    ends.some((end) => !side.includes(end) && gapTo(side, end) < SHORTEST_EDGE / 2);
  const straddles = (side: Side, [from, to]: Side): boolean =>
    turn(side, from) * turn(side, to) < 0;
  return (
    (straddles(one, other) && straddles(other, one)) || touches(one, other) || touches(other, one)
  );
}

function isInside(ring: readonly FloorPoint[], point: FloorPoint): boolean {
  const crossings = sidesOf(ring).filter(
    (side) =>
      side[0].z > point.z !== side[1].z > point.z &&
      turn(side, point) > 0 === side[1].z > side[0].z,
  );
  return crossings.length % 2 === 1;
}

const anyMeet = (sides: readonly Side[]): boolean =>
  sides.some((one, index) => sides.slice(index + 1).some((other) => meet(one, other)));

/** The reason that it cannot, or null. */
export function layoutFaultOf(layout: StageLayout): string | null {
  const { stage, spawns, fighterScale } = layout;
  const { outline, holes } = stage;
  const sides = [outline, ...holes].flatMap(sidesOf);
  if (sides.length > MOST_CORNERS) return `A stage has at most ${MOST_CORNERS} corners.`;
  if (sides.some((side) => distance(...side) < SHORTEST_EDGE)) {
    return 'Two corners of the stage are on the same spot.';
  }
  if (anyMeet(sidesOf(outline))) return 'The stage’s outline crosses itself.';
  const isAstray = (hole: FloorPoint[]): boolean =>
    hole.some(
      (corner) =>
        !isInside(outline, corner) || holes.some((it) => it !== hole && isInside(it, corner)),
    );
  if (anyMeet(sides) || holes.some(isAstray)) {
    return 'An obstacle must lie inside the stage, and cross no line.';
  }
  const metres = (millimetres: number): number => (millimetres / 1000) * fighterScale;
  for (const [index, spawn] of spawns.entries()) {
    const isOnStage = isInside(outline, spawn) && !holes.some((hole) => isInside(hole, spawn));
    if (!isOnStage || sides.some((side) => gapTo(side, spawn) < metres(BODY_RADIUS))) {
      return `Fighter ${index + 1} would start inside a wall, or off the stage.`;
    }
  }
  if (distance(...spawns) < metres(CLOSEST_DISTANCE))
    return 'The fighters would start inside each other.';
  try {
    stageOf(layout);
    return null;
  } catch (error) {
    if (error instanceof StageError) return error.message;
    throw error;
  }
}
