/** From a course in metres to the sim's, and back. */
import type { ArenaPlay } from '#contracts/arena.ts';
import type { ArenaCourse } from '#contracts/course.ts';
import { gapTo, NO_PROP } from '#game/sim/furniture.ts';
import type { Point } from '#game/sim/geometry.ts';
import type { Stage } from '#game/sim/stage.ts';
import type { Course, Stop, TrialConfig } from '#game/sim/trial/course.ts';
import { configOf } from './config.ts';
import { wholePoint } from './stage.ts';

/** Millimetres from a footprint, within which a target is on it. */
const ON_FURNITURE = 100;

export function courseOf({ stops, pads }: ArenaCourse, stage: Stage, fighterScale: number): Course {
  const stopOf = (stop: ArenaCourse['stops'][number]): Stop => {
    const point = wholePoint(stop, fighterScale);
    const gaps = stop.kind === 'target' ? stage.props.map((body) => gapTo(body, point)) : [];
    const least = Math.min(...gaps);
    const prop = least <= ON_FURNITURE ? gaps.indexOf(least) : NO_PROP;
    const { x, z } = stage.props[prop] ?? point;
    return { kind: stop.kind, x, z, prop };
  };
  return {
    stops: stops.map(stopOf),
    pads: pads.map((pad) => ({ kind: pad.kind, ...wholePoint(pad, fighterScale) })),
  };
}

export function inMetres({ stops, pads }: Course, fighterScale: number): ArenaCourse {
  const placed = <Kind>({ kind, x, z }: Point & { kind: Kind }) => ({
    kind,
    x: (x * fighterScale) / 1000,
    z: (z * fighterScale) / 1000,
  });
  return { stops: stops.map(placed), pads: pads.map(placed) };
}

export function trialConfigOf(play: ArenaPlay, course: ArenaCourse, fighter: string): TrialConfig {
  const config = configOf({
    fighters: [fighter, fighter],
    play,
    roundsToWin: 1,
    roundSeconds: null,
  });
  return { ...config, course: courseOf(course, config.stage, play.fighterScale) };
}
