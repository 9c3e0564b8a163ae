/** From an arena's `play`, in metres, to the sim's stage, in millimetres at fighter scale. */
import type { ArenaPlay, FloorPoint } from '#contracts/arena.ts';
import { furnish, gapTo } from '#game/sim/furniture.ts';
import { distanceBetween, type Point } from '#game/sim/geometry.ts';
import { CLOSEST_DISTANCE } from '#game/sim/line.ts';
import { BODY_RADIUS, boundaryOf, edgeBetween, type Stage, touchedPoint } from '#game/sim/stage.ts';
import { propBodyOf } from './props.ts';

/** A spawn where no body fits moves to the nearest place where one does, on this grid. */
const SEARCH_STEP = 25;
const SEARCH_STEPS = 60;

/** The sim's whole-number geometry holds no more. */
const LONGEST_EDGE = 130_000;

export class StageError extends Error {
  override name = 'StageError';
}

export function wholePoint({ x, z }: FloorPoint, fighterScale: number): Point {
  return {
    x: Math.round((x * 1000) / fighterScale) | 0,
    z: Math.round((z * 1000) / fighterScale) | 0,
  };
}

export function stageOf({ stage, spawns, fighterScale, props }: ArenaPlay): Stage {
  const toPoint = (point: FloorPoint): Point => wholePoint(point, fighterScale);
  const sides = [stage.outline, ...stage.holes].flatMap((ring) =>
    ring.map((corner, index) => ({
      from: toPoint(corner),
      to: toPoint(ring[(index + 1) % ring.length] ?? corner),
      wall: corner.wall,
    })),
  );
  const edges = sides
    .filter(({ from, to }) => distanceBetween(from, to) > 0)
    .map(({ from, to, wall }) => edgeBetween(from, to, wall));

  if (edges.some(({ length }) => length > LONGEST_EDGE)) {
    throw new StageError(
      'This arena is too large: a side of its stage is over 130 m at fighter scale.',
    );
  }
  const boundary = boundaryOf(edges);

  const bodies = (props ?? []).map((prop) => propBodyOf(prop, fighterScale));

  const fits = (point: Point): boolean =>
    sides.filter(({ from, to }) => crossesRay(from, to, point)).length % 2 === 1 &&
    touchedPoint(boundary, point.x, point.z) === null &&
    bodies.every((body) => !body.thrown || gapTo(body, point) >= BODY_RADIUS);

  const first = nearestPlace(toPoint(spawns[0]), fits);
  const second = nearestPlace(
    toPoint(spawns[1]),
    (point) => distanceBetween(first, point) >= CLOSEST_DISTANCE && fits(point),
  );
  return { ...boundary, ...furnish(boundary, bodies), spawns: [first, second] };
}

/** Whether a side crosses the ray from a point towards +x. An odd count means inside. */
function crossesRay(from: Point, to: Point, { x, z }: Point): boolean {
  if (from.z > z === to.z > z) return false;
  return x < from.x + ((z - from.z) * (to.x - from.x)) / (to.z - from.z);
}

function nearestPlace(wanted: Point, fits: (point: Point) => boolean): Point {
  if (fits(wanted)) return wanted;
  let best: Point | undefined;
  let bestSteps = Infinity;
  for (let row = -SEARCH_STEPS; row <= SEARCH_STEPS; row++) {
    for (let column = -SEARCH_STEPS; column <= SEARCH_STEPS; column++) {
      const point = { x: wanted.x + column * SEARCH_STEP, z: wanted.z + row * SEARCH_STEP };
      const steps = Math.sqrt(row * row + column * column);
      if (steps >= bestSteps || !fits(point)) continue;
      best = point;
      bestSteps = steps;
    }
  }
  if (!best) throw new StageError('This arena has no room for two fighters to stand.');
  return best;
}
