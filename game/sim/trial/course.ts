/** What a time trial is run on. Lengths are millimetres at fighter scale. */
import type { Point } from '../geometry.ts';
import type { FightConfig } from '../state.ts';

/** The stops are cleared in order: a checkpoint by touching it, and a target by breaking it. */
export interface Stop extends Readonly<Point> {
  readonly kind: 'checkpoint' | 'target';
  /** The piece of furniture that is this target, or `NO_PROP`. */
  readonly prop: number;
}

/** It acts on whoever steps on it, at any point of the run. */
export interface Pad extends Readonly<Point> {
  readonly kind: 'boost' | 'hazard';
}

export interface Course {
  readonly stops: readonly Stop[];
  readonly pads: readonly Pad[];
}

/** The runner is the first fighter, and starts at the first spawn. */
export interface TrialConfig extends FightConfig {
  readonly course: Course;
}
