/** Where a reset puts the fighters, in a room of any shape. */
import { begin, UNTIL_CHANGED } from '#game/sim/action.ts';
import { distanceBetween, type Point } from '#game/sim/geometry.ts';
import { startMatch } from '#game/sim/rounds.ts';
import { type Stage, touchedPoint } from '#game/sim/stage.ts';
import { type FightConfig, type FightState, TICKS_PER_SECOND } from '#game/sim/state.ts';
import type { Place, PracticeSettings } from './settings.ts';

/** Millimetres between the fighters: within reach of a jab. */
const GAP = 1000;
/** Left behind the fighter at a wall, so that a blow can carry them into it. */
const WALL_GAP = 100;
const STEP = 25;
const HEADINGS = 120;
/** The cosine of the angle at which a wall is met. Against it, a turn of the camera counts little. */
const SQUARENESS = { least: 0.85, weight: 6 } as const;

/** The fighter on the left of the screen, and the one on the right. */
type Spots = readonly [Readonly<Point>, Readonly<Point>];

export function hasWalls(stage: Stage): boolean {
  return atWall(stage, 0) !== null;
}

/** In an arena with no wall to stand at, every place is the middle. */
function spotsOf(stage: Stage, place: Place): Spots {
  const [left, right] = stage.spawns;
  const rightwards = Math.atan2(right.z - left.z, right.x - left.x);
  const isLeft = place === 'leftWall';
  const spots = place === 'middle' ? null : atWall(stage, rightwards + (isLeft ? Math.PI : 0));
  if (!spots) return inTheMiddle(stage, rightwards);
  return isLeft ? [spots[1], spots[0]] : spots;
}

/** A round that has already begun, with both fighters at rest on their spawns. */
export function underWay(config: FightConfig): FightState {
  const state = startMatch(config);
  for (const fighter of state.fighters) begin(fighter, 'stand', 'idle', UNTIL_CHANGED);
  return { ...state, phase: 'fight', phaseTicks: TICKS_PER_SECOND, events: [] };
}

export function standAt({ place, swapped }: PracticeSettings, config: FightConfig): FightState {
  const spots = spotsOf(config.stage, place);
  const spawns: Spots = swapped ? [spots[1], spots[0]] : spots;
  const state = underWay({ ...config, stage: { ...config.stage, spawns } });
  return swapped ? { ...state, axisX: -state.axisX | 0, axisZ: -state.axisZ | 0 } : state;
}

function inTheMiddle(stage: Stage, rightwards: number): Spots {
  const [left, right] = stage.spawns;
  const apart = distanceBetween(left, right);
  if (apart <= GAP || roomAhead(stage, left, rightwards) < apart) return stage.spawns;
  return [ahead(left, rightwards, (apart - GAP) / 2), ahead(left, rightwards, (apart + GAP) / 2)];
}

/** Walks out from the spawns in every direction. The second spot is the one with its back to it. */
function atWall(stage: Stage, wanted: number): Spots | null {
  let best: Spots | null = null;
  let bestScore = -Infinity;
  for (const spawn of stage.spawns) {
    for (let turn = 0; turn < HEADINGS; turn++) {
      const heading = wanted + (2 * Math.PI * turn) / HEADINGS;
      const room = roomAhead(stage, spawn, heading);
      const stop = ahead(spawn, heading, room + STEP);
      const touch = touchedPoint(stage, stop.x, stop.z);
      if (!touch?.wall) continue;
      const squareness = Math.cos(Math.atan2(touch.z - stop.z, touch.x - stop.x) - heading);
      const score = SQUARENESS.weight * squareness + Math.cos(heading - wanted);
      if (squareness < SQUARENESS.least || score <= bestScore) continue;
      const front = room - WALL_GAP - GAP;
      if (-front > roomAhead(stage, spawn, heading + Math.PI)) continue;
      best = [ahead(spawn, heading, front), ahead(spawn, heading, room - WALL_GAP)];
      bestScore = score;
    }
  }
  return best;
}

/** How far a body can go in a straight line. The outline is closed, so there is an end. */
function roomAhead(stage: Stage, from: Readonly<Point>, heading: number): number {
  for (let room = 0; ; room += STEP) {
    const { x, z } = ahead(from, heading, room + STEP);
    if (touchedPoint(stage, x, z)) return room;
  }
}

function ahead({ x, z }: Readonly<Point>, heading: number, distance: number): Point {
  return {
    x: Math.round(x + distance * Math.cos(heading)) | 0,
    z: Math.round(z + distance * Math.sin(heading)) | 0,
  };
}
