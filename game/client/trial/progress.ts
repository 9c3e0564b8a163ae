/** What the HUD shows of a run. */
import type { Run } from '#game/replay/run.ts';
import { NO_PROP } from '#game/sim/furniture.ts';
import { BOOST, HAZARD } from '#game/sim/trial/gates.ts';
import { COUNTDOWN_TICKS } from '#game/sim/trial/tick.ts';

const COUNT_FROM = 3;
const CALL_TICKS = 35;

export type StopKind = 'checkpoint' | 'target' | 'furniture';

export interface RunProgress {
  /** The clock, which stops at the finish. */
  readonly ticks: number;
  readonly stops: readonly StopKind[];
  readonly splits: readonly number[];
  readonly call: number | 'go' | 'burnt' | 'finish' | 'timeUp' | null;
  /** What is left of a boost, from 0 to 1. */
  readonly boost: number;
}

export const NO_PROGRESS: RunProgress = { ticks: 0, stops: [], splits: [], call: null, boost: 0 };

function callOf({ trial, state, time }: Run): RunProgress['call'] {
  const { phase, phaseTicks } = state;
  if (phase === 'intro')
    return COUNT_FROM - Math.floor((COUNT_FROM * phaseTicks) / COUNTDOWN_TICKS);
  if (phase !== 'fight') return time === null ? 'timeUp' : 'finish';
  if (trial.cooldown > HAZARD.cooldownTicks - CALL_TICKS) return 'burnt';
  return phaseTicks < CALL_TICKS ? 'go' : null;
}

export function progressOf(run: Run): RunProgress {
  const { ticks, splits, boostLeft } = run.trial;
  return {
    ticks: run.time ?? ticks,
    stops: run.config.course.stops.map(({ kind, prop }) => (prop === NO_PROP ? kind : 'furniture')),
    splits,
    call: callOf(run),
    boost: boostLeft / BOOST.ticks,
  };
}
