/** One sixtieth of a second of a time trial. The runner moves and strikes by a match's own rules. */
import { act } from '../act.ts';
import { begin, UNTIL_CHANGED } from '../action.ts';
import { travel } from '../bodies.ts';
import { carry, looksAway } from '../carrying.ts';
import { restingControls } from '../controls.ts';
import { copyState } from '../copy.ts';
import { NO_PROP } from '../furniture.ts';
import { distanceBetween, divide, type Point, scaled, unit } from '../geometry.ts';
import type { Input } from '../input.ts';
import { aim, CLOSEST_DISTANCE, turnAxis, turnFighter } from '../line.ts';
import { flyProps } from '../projectiles.ts';
import { enter, startMatch } from '../rounds.ts';
import { slide } from '../stage.ts';
import type { FightState } from '../state.ts';
import { isFrozen, passTime } from '../tempo.ts';
import { listen } from '../tick.ts';
import { meetProps } from '../wreckage.ts';
import type { Stop, TrialConfig } from './course.ts';
import { BOOST, clearStop, collisionsOf, passGate } from './gates.ts';
import { hitsTarget, isSmashed, smash } from './smashing.ts';
import { LONGEST_RUN_TICKS, NO_PAD, TARGET_HEALTH, type TrialState } from './state.ts';

export const COUNTDOWN_TICKS = 120;
/** From the finish to the result. */
export const AFTERMATH_TICKS = 110;
const WIN_POSE_TICKS = 80;
/** A run ends short of an opponent, so the mark stands this far beyond a checkpoint. */
const BEYOND = 1000;
const FASTEST_SHOVE = 80;
/**
 * The camera looks ahead, but stays `short` of a stop, beyond which the room may end. It makes up one
 * part in `easing` of its lag each tick.
 */
const LEAD = { most: 1000, least: -900, short: 1900, easing: 20 } as const;

export function startTrial(config: TrialConfig): TrialState {
  const fight = startMatch(config);
  const [runner] = fight.fighters;
  fight.phaseTicks = 0;
  for (const fighter of fight.fighters) begin(fighter, 'stand', 'idle', UNTIL_CHANGED);
  const [first] = config.course.stops;
  if (first) face(fight, first);
  fight.axisX = fight.lineX;
  fight.axisZ = fight.lineZ;
  aim(fight, 0);
  const lead = leadOf(fight, first);
  return {
    fight,
    ticks: 0,
    splits: [],
    targetHealth: TARGET_HEALTH,
    boostLeft: 0,
    hazard: NO_PAD,
    cooldown: 0,
    returnX: runner.x,
    returnZ: runner.z,
    leadX: lead.x,
    leadZ: lead.z,
    collisions: [],
  };
}

/** Changes none of its arguments. */
export function tickTrial(
  before: Readonly<TrialState>,
  input: Input,
  config: TrialConfig,
): TrialState {
  const fight = copyState(before.fight);
  const state: TrialState = { ...before, fight, collisions: [] };
  const frozen = isFrozen(fight);
  listen(fight, 0, input, frozen);
  fight.tick++;
  fight.phaseTicks++;
  if (fight.phase !== 'intro') state.ticks++;

  passTime(fight);
  if (!frozen) run(state, config);
  turnAxis(fight);
  const lead = leadOf(fight, config.course.stops[state.splits.length]);
  state.leadX += divide(lead.x - state.leadX, LEAD.easing);
  state.leadZ += divide(lead.z - state.leadZ, LEAD.easing);
  keepTime(state, config);
  return state;
}

/** Null until the last stop is cleared. */
export function finishOf({ splits }: Readonly<TrialState>, { course }: TrialConfig): number | null {
  return splits[course.stops.length - 1] ?? null;
}

function run(state: TrialState, config: TrialConfig): void {
  const { fight } = state;
  const { stage, kits, course } = config;
  const [runner] = fight.fighters;
  const stop = fight.phase === 'fight' ? course.stops[state.splits.length] : undefined;
  if (state.cooldown > 0) state.cooldown--;

  act(fight, 0, kits[0], stage);
  move(state, stop, config);
  if (stop) face(fight, stop);
  if (!looksAway(runner)) turnFighter(fight, 0, kits[0]);
  if (stop) smash(state, stop, config);
  flyProps(fight, config, (prop) => stop !== undefined && hitsTarget(state, stop, prop));
  if (runner.holding !== NO_PROP) carry(fight, 0, stage);
  if (!stop) return;

  if (isSmashed(state, stop)) clearStop(state);
  state.collisions = collisionsOf(state, course);
  for (const collision of state.collisions) passGate(state, collision);
  const next = course.stops[state.splits.length];
  if (next) face(fight, next);
}

function move(state: TrialState, stop: Stop | undefined, { stage, kits }: TrialConfig): void {
  const { fight } = state;
  const [runner] = fight.fighters;
  const { x, z } = runner;
  travel(fight, 0, kits[0], stage);
  if (state.boostLeft > 0) {
    state.boostLeft--;
    const more = (step: number): number => divide(step * BOOST.percent, 100);
    slide(stage, runner, more(runner.x - x), more(runner.z - z));
  }
  meetProps(fight, 0, stage);
  if (stop?.kind !== 'target' || stop.prop !== NO_PROP) return;
  const shove = Math.min(CLOSEST_DISTANCE - distanceBetween(runner, stop), FASTEST_SHOVE);
  if (shove > 0) slide(stage, runner, -scaled(fight.lineX, shove), -scaled(fight.lineZ, shove));
}

/** Draws the line to a stop, and puts the mark there. */
function face(fight: FightState, stop: Stop): void {
  const [runner, mark] = fight.fighters;
  if (distanceBetween(runner, stop) > 0) {
    const line = unit(stop.x - runner.x, stop.z - runner.z);
    fight.lineX = line.x;
    fight.lineZ = line.z;
  }
  const beyond = stop.kind === 'checkpoint' ? BEYOND : 0;
  mark.x = stop.x + scaled(fight.lineX, beyond);
  mark.z = stop.z + scaled(fight.lineZ, beyond);
  mark.facingX = -fight.lineX | 0;
  mark.facingZ = -fight.lineZ | 0;
}

function leadOf({ fighters, lineX, lineZ }: FightState, stop: Stop | undefined): Point {
  const ahead = stop ? distanceBetween(fighters[0], stop) - LEAD.short : 0;
  const lead = Math.min(Math.max(ahead, LEAD.least), LEAD.most);
  return { x: scaled(lineX, lead), z: scaled(lineZ, lead) };
}

function keepTime(state: TrialState, config: TrialConfig): void {
  const { fight } = state;
  const [runner] = fight.fighters;
  if (fight.phase === 'intro') {
    if (fight.phaseTicks >= COUNTDOWN_TICKS) enter(fight, 'fight');
  } else if (fight.phase === 'fight') {
    const isThrough = finishOf(state, config) !== null;
    if (!isThrough && state.ticks < LONGEST_RUN_TICKS) return;
    fight.winner = isThrough ? 0 : 1;
    runner.controls = restingControls();
    enter(fight, isThrough ? 'roundOver' : 'timeUp');
  } else if (fight.phase !== 'matchOver') {
    const pose = fight.winner === 0 ? 'win' : 'lose';
    if (runner.action === 'stand') begin(runner, 'posing', pose, WIN_POSE_TICKS);
    if (fight.phaseTicks >= AFTERMATH_TICKS) enter(fight, 'matchOver');
  }
}
