/** The bot that runs a course. It tries short plans in the real rules, and goes on from the best so far. */
import { inputsOf } from '#game/content/script.ts';
import { isFree, RUN_SPEED } from '#game/sim/action.ts';
import { gapTo } from '#game/sim/furniture.ts';
import { distanceBetween, type Point } from '#game/sim/geometry.ts';
import { type Input, mirrored, NEUTRAL } from '#game/sim/input.ts';
import { facesRight } from '#game/sim/line.ts';
import { GATE_RADII } from '#game/sim/snapshot.ts';
import type { Stop, TrialConfig } from '#game/sim/trial/course.ts';
import { touches } from '#game/sim/trial/gates.ts';
import type { TrialState } from '#game/sim/trial/state.ts';
import { startTrial, tickTrial } from '#game/sim/trial/tick.ts';
import { Floor } from './floor.ts';

const PLANS = [
  'f*8',
  'n f n f*14',
  'n u n*9',
  'n d n*9',
  'n u n u*24',
  'n d n d*24',
  'n b*14',
  'n uf*12',
  'n 1',
  'n 4',
].map(inputsOf);

/** It gives up on a stop after going on from so many places. */
const MOST_TRIES = 600;
/** Within a jab, of a target's middle or of a piece of furniture's side. */
const STRIKING_DISTANCE = 950;
/** In millimetres still to go. Time counts for half, so that the search presses on. */
const WORTH = { tick: RUN_SPEED >> 1, health: 100 } as const;

interface Try {
  readonly state: TrialState;
  readonly inputs: readonly Input[];
  readonly cost: number;
}

export interface BotRun {
  /** From the start signal. */
  readonly inputs: readonly Input[];
  /** The stop that it found no way to clear, or null if it finished. */
  readonly stuckAt: number | null;
}

export function runCourse(config: TrialConfig, floor: Floor = new Floor(config.stage)): BotRun {
  const inputs: Input[] = [];
  let state = startTrial(config);
  while (state.fight.phase === 'intro') state = tickTrial(state, NEUTRAL, config);
  for (const [index, stop] of config.course.stops.entries()) {
    if (state.splits.length > index) continue;
    const leg = clear(stop, state, config, floor);
    if (!leg) return { inputs, stuckAt: index };
    inputs.push(...leg.inputs);
    state = leg.state;
  }
  return { inputs, stuckAt: null };
}

function clear(stop: Stop, from: TrialState, config: TrialConfig, floor: Floor): Try | null {
  const distanceOf = wayTo(stop, from.fight.fighters[0], config, floor);
  if (!distanceOf) return null;
  const open: Try[] = [{ state: from, inputs: [], cost: 0 }];
  const seen = new Set<string>();
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const best = open.pop();
    if (!best) break;
    for (const plan of PLANS) {
      const played = play(plan, best.state, config);
      const { state } = played;
      const inputs = [...best.inputs, ...played.inputs];
      if (state.splits.length > from.splits.length) return { state, inputs, cost: 0 };
      const [runner] = state.fight.fighters;
      const { standingProps } = state.fight;
      const key = [floor.keyOf(runner), runner.action, state.targetHealth, standingProps].join();
      if (seen.has(key)) continue;
      seen.add(key);
      const left = distanceOf(runner) + WORTH.health * state.targetHealth;
      if (left < Infinity) open.push({ state, inputs, cost: left + WORTH.tick * inputs.length });
    }
    open.sort((one, other) => other.cost - one.cost);
  }
  return null;
}

/** Round the hazards where there is such a way, and otherwise over them. Null if there is none. */
function wayTo(stop: Stop, from: Point, { stage, course }: TrialConfig, floor: Floor) {
  const body = stage.props[stop.prop];
  const isGoal = (place: Point): boolean =>
    stop.kind === 'checkpoint'
      ? distanceBetween(place, stop) < GATE_RADII.checkpoint
      : (body ? gapTo(body, place) : distanceBetween(place, stop)) < STRIKING_DISTANCE;
  const isHazard = (place: Point): boolean =>
    course.pads.some((pad) => pad.kind === 'hazard' && touches(place, pad, 'hazard'));
  for (const isBarred of [isHazard, undefined]) {
    const distanceOf = floor.distancesTo(isGoal, isBarred);
    if (distanceOf(from) < Infinity) return distanceOf;
  }
  return null;
}

/** To its end and until the runner is free again, or until a stop is cleared. */
function play(plan: readonly Input[], from: TrialState, config: TrialConfig): Omit<Try, 'cost'> {
  const inputs: Input[] = [];
  let state = from;
  while (
    state.fight.phase === 'fight' &&
    state.splits.length === from.splits.length &&
    (inputs.length < plan.length || !isFree(state.fight.fighters[0]))
  ) {
    const planned = plan[inputs.length] ?? NEUTRAL;
    const input = facesRight(state.fight, 0) ? planned : mirrored(planned);
    inputs.push(input);
    state = tickTrial(state, input, config);
  }
  return { state, inputs };
}
