/** A course for any room, from its floor alone. Whole numbers only, so that every machine makes the same. */
import { Floor } from '#game/cpu/floor.ts';
import { runCourse } from '#game/cpu/runner.ts';
import { gapTo, NO_PROP } from '#game/sim/furniture.ts';
import { along, distanceBetween, divide, type Point, scaled, unit } from '#game/sim/geometry.ts';
import { BODY_RADIUS, nearestOn, type Stage } from '#game/sim/stage.ts';
import type { FightConfig } from '#game/sim/state.ts';
import type { Course, Pad, Stop } from '#game/sim/trial/course.ts';

const PATTERN = [
  'checkpoint',
  'target',
  'checkpoint',
  'furniture',
  'checkpoint',
  'checkpoint',
  'target',
  'checkpoint',
  'furniture',
  'target',
  'checkpoint',
] as const;

/** All in millimetres. A leg is as near to `best` as the floor allows. */
const LEG = { least: 1300, best: 4500, step: 150 } as const;
/** From a stop to walls and furniture, and how far from earlier stops it still pays to be. */
const ROOM = { around: 450, apart: 1800 } as const;
/** What a clear turn is worth, against a leg's length. */
const TURN = { leastCosinePercent: 55, ahead: 3000, behind: 2000 } as const;
/** The runner stops this far short of what they strike. */
const SHORT = 900;
/**
 * A pad needs a leg so long, floor `around` it, and to be `clear` of where a runner must stand and
 * `apart` from its like. A hazard leaves room to step past.
 */
const PADS = {
  hazard: { most: 3, leg: 2200, around: 700, clear: 800, apart: 2200, percents: [55, 45, 65, 35] },
  boost: { most: 3, leg: 2000, around: 350, clear: 500, apart: 1800, percents: [30, 45, 60, 20] },
} as const;
const MOST_CANDIDATES = 400;

interface Leg {
  readonly from: Readonly<Point>;
  readonly stop: Stop;
}

/** The bot has finished it. Where it cannot, the hazards go, and then the stops that stopped it. */
export function makeCourse(config: FightConfig): Course {
  const { stage } = config;
  const floor = new Floor(stage);
  const legs = legsOf(stage, floor);
  let course: Course = { stops: legs.map(({ stop }) => stop), pads: padsAlong(legs, stage) };
  while (course.stops.length > 0) {
    const { stuckAt } = runCourse({ ...config, course }, floor);
    if (stuckAt === null) return course;
    const harmless = course.pads.filter(({ kind }) => kind !== 'hazard');
    course =
      harmless.length < course.pads.length
        ? { ...course, pads: harmless }
        : { ...course, stops: course.stops.toSpliced(stuckAt, 1) };
  }
  // A floor with no room to run has just a target, as near as the second fighter would stand.
  const [start, other] = stage.spawns;
  const { x, z } = onTheWay(start, other, SHORT);
  return { stops: [{ kind: 'target', x, z, prop: NO_PROP }], pads: [] };
}

function legsOf(stage: Stage, floor: Floor): Leg[] {
  const stride = Math.ceil(floor.places.length / MOST_CANDIDATES);
  const places = floor.places.filter(
    (place, index) => index % stride === 0 && roomAt(place, stage) >= ROOM.around,
  );
  const legs: Leg[] = [];
  let from = stage.spawns[0];
  for (const wanted of PATTERN) {
    const kind = wanted === 'checkpoint' ? wanted : 'target';
    const free = places.map((place): Stop => ({ kind, ...place, prop: NO_PROP }));
    const furniture = stage.props
      .map(({ x, z }, prop): Stop => ({ kind, x, z, prop }))
      .filter(({ prop }) => legs.every(({ stop }) => stop.prop !== prop));
    const best = (stops: Stop[]): Stop | undefined => bestOf(stops, from, legs, stage, floor);
    const stop = (wanted === 'furniture' ? best(furniture) : undefined) ?? best(free);
    if (!stop) break;
    legs.push({ from, stop });
    from = endOf({ from, stop }, stage);
  }
  return legs;
}

/**
 * Of those that can be run at in a straight line: far, away from the others, and clearly ahead or
 * clearly behind. At a right angle, a player could not tell which way forward is going to be.
 */
function bestOf(stops: Stop[], from: Point, legs: Leg[], stage: Stage, floor: Floor) {
  const last = legs.at(-1);
  const [tail, head] = last ? [last.from, last.stop] : stage.spawns;
  const heading = unit(head.x - tail.x, head.z - tail.z);
  const scoreOf = (stop: Stop): number => {
    const length = distanceBetween(from, stop);
    const apart = Math.min(ROOM.apart, ...legs.map((leg) => distanceBetween(leg.stop, stop)));
    const onwards = along(stop.x - from.x, stop.z - from.z, heading.x, heading.z);
    const isClearCut = 100 * Math.abs(onwards) >= TURN.leastCosinePercent * length;
    const turn = isClearCut ? (onwards > 0 ? TURN.ahead : TURN.behind) : 0;
    return apart + turn - Math.abs(length - LEG.best);
  };
  return stops
    .filter((stop) => distanceBetween(from, stop) >= LEG.least)
    .map((stop) => ({ stop, score: scoreOf(stop) }))
    .sort((one, other) => other.score - one.score)
    .find(({ stop }) => isClear(from, endOf({ from, stop }, stage), floor))?.stop;
}

function padsAlong(legs: readonly Leg[], stage: Stage): Pad[] {
  const pads: Pad[] = [];
  const stands = legs.flatMap(({ from, stop }) => [from, stop]);
  const isAway = (pad: Point, others: readonly Point[], least: number): boolean =>
    others.every((other) => distanceBetween(other, pad) >= least);
  for (const kind of ['hazard', 'boost'] as const) {
    const { most, leg: shortest, around, clear, apart, percents } = PADS[kind];
    // The first leg is for finding one's feet.
    for (const leg of kind === 'hazard' ? legs.slice(1) : legs) {
      const length = distanceBetween(leg.from, endOf(leg, stage));
      const like = pads.filter((pad) => pad.kind === kind);
      if (length < shortest || like.length === most) continue;
      const place = percents
        .map((percent) => onTheWay(leg.from, leg.stop, divide(length * percent, 100)))
        .filter((it) => roomAt(it, stage) >= around && isAway(it, stands, clear))
        .find((it) => isAway(it, like, apart) && isAway(it, pads, PADS.hazard.clear));
      if (place) pads.push({ kind, ...place });
    }
  }
  return pads;
}

/** About where the runner stands when its stop is cleared. */
function endOf({ from, stop }: Leg, { props }: Stage): Point {
  const body = props[stop.prop];
  const short = stop.kind === 'checkpoint' ? 0 : SHORT + (body?.radius ?? 0);
  return onTheWay(from, stop, Math.max(distanceBetween(from, stop) - short, 0));
}

function onTheWay(from: Readonly<Point>, to: Readonly<Point>, distance: number): Point {
  const way = unit(to.x - from.x, to.z - from.z);
  return { x: from.x + scaled(way.x, distance), z: from.z + scaled(way.z, distance) };
}

function isClear(from: Point, to: Point, floor: Floor): boolean {
  for (let distance = distanceBetween(from, to); distance > BODY_RADIUS; distance -= LEG.step) {
    if (!floor.has(onTheWay(from, to, distance))) return false;
  }
  return true;
}

/** To the nearest edge or piece of furniture. */
function roomAt(place: Point, { edges, props }: Stage): number {
  return Math.min(
    ...edges.map((edge) => distanceBetween(place, nearestOn(edge, place.x, place.z))),
    ...props.map((body) => gapTo(body, place)),
  );
}
