/** A time trial at one tick. */
import type { GateKind } from '../snapshot.ts';
import { type FightState, TICKS_PER_SECOND } from '../state.ts';

export const LONGEST_RUN_TICKS = 15 * 60 * TICKS_PER_SECOND;
export const TARGET_HEALTH = 20;
export const NO_PAD = -1;

/** The runner has touched a gate. `index` is its place among the stops, or among the pads. */
export interface Collision {
  readonly gate: Exclude<GateKind, 'target'>;
  readonly index: number;
}

export interface TrialState {
  /** Its second fighter never acts: it is the mark that the runner faces, at the next stop. */
  fight: FightState;
  /** Since the start signal, hit-stop included. */
  ticks: number;
  /** When each stop so far was cleared. States share the list, so it is replaced and never changed. */
  splits: readonly number[];
  targetHealth: number;
  boostLeft: number;
  /** The hazard that went off last, and for how long it stays harmless. */
  hazard: number;
  cooldown: number;
  /** Where the runner started, or touched the last checkpoint. */
  returnX: number;
  returnZ: number;
  /** From the runner to where the camera looks. It eases towards the next stop, and no rule reads it. */
  leadX: number;
  leadZ: number;
  /** Of the tick that made this state. */
  collisions: readonly Collision[];
}
