/** Checkpoints, boosts and hazards: which the runner touches, and what each does. */
import { begin } from '../action.ts';
import { touchDown } from '../flight.ts';
import { isNoLonger, type Point } from '../geometry.ts';
import { GATE_RADII, type GateKind } from '../snapshot.ts';
import type { Course } from './course.ts';
import { type Collision, TARGET_HEALTH, type TrialState } from './state.ts';

export const BOOST = { percent: 30, ticks: 120 } as const;
export const HAZARD = { staggerTicks: 30, cooldownTicks: 120 } as const;

export function touches(body: Readonly<Point>, gate: Readonly<Point>, kind: GateKind): boolean {
  return isNoLonger(body.x - gate.x, body.z - gate.z, GATE_RADII[kind]);
}

/** Pads lie flat, so a jump clears them. A checkpoint that is out of turn is no gate. */
export function collisionsOf(state: Readonly<TrialState>, { stops, pads }: Course): Collision[] {
  const [runner] = state.fight.fighters;
  const collisions: Collision[] = [];
  const stop = stops[state.splits.length];
  if (stop?.kind === 'checkpoint' && touches(runner, stop, 'checkpoint')) {
    collisions.push({ gate: 'checkpoint', index: state.splits.length });
  }
  if (runner.y > 0) return collisions;
  pads.forEach((pad, index) => {
    const isCooling = index === state.hazard && state.cooldown > 0;
    if (!isCooling && touches(runner, pad, pad.kind)) collisions.push({ gate: pad.kind, index });
  });
  return collisions;
}

export function passGate(state: TrialState, { gate, index }: Collision): void {
  const [runner] = state.fight.fighters;
  switch (gate) {
    case 'checkpoint':
      state.returnX = runner.x;
      state.returnZ = runner.z;
      clearStop(state);
      break;
    case 'boost':
      state.boostLeft = BOOST.ticks;
      break;
    case 'hazard':
      state.hazard = index;
      state.cooldown = HAZARD.cooldownTicks;
      state.boostLeft = 0;
      runner.x = state.returnX;
      runner.z = state.returnZ;
      touchDown(runner);
      // Nothing is blended with the pose that was left at the hazard.
      begin(runner, 'hitstun', 'staggerMid', HAZARD.staggerTicks);
      runner.previous = { ...runner.previous, poseTicks: 0, startX: runner.x, startZ: runner.z };
      break;
  }
}

export function clearStop(state: TrialState): void {
  state.splits = [...state.splits, state.ticks];
  state.targetHealth = TARGET_HEALTH;
}
