/** From a trial's state to the snapshot that is drawn. */
import { NO_PROP } from '../furniture.ts';
import { divide } from '../geometry.ts';
import { snapshotOf } from '../observe.ts';
import type { GateSnapshot, GhostSnapshot, Snapshot } from '../snapshot.ts';
import type { TrialConfig } from './course.ts';
import { BOOST, HAZARD } from './gates.ts';
import { TARGET_HEALTH, type TrialState } from './state.ts';

export function trialSnapshotOf(
  state: Readonly<TrialState>,
  config: TrialConfig,
  ghost: GhostSnapshot | null = null,
): Snapshot {
  const { ticks, splits, boostLeft, cooldown, leadX, leadZ } = state;
  const { stops, pads } = config.course;
  const age = (since: number | undefined): number | null =>
    since === undefined ? null : ticks - since;
  const gates: GateSnapshot[] = [
    ...stops.map((stop, index) => ({
      ...stop,
      turn: index - splits.length,
      isLast: index === stops.length - 1,
      passed: age(splits[index]),
      percent: index === splits.length ? divide(100 * state.targetHealth, TARGET_HEALTH) : 100,
    })),
    ...pads.map((pad, index) => {
      const left = index === state.hazard ? cooldown : 0;
      return {
        ...pad,
        prop: NO_PROP,
        turn: 0,
        isLast: false,
        passed: left > 0 ? HAZARD.cooldownTicks - left : null,
        percent: 100 - divide(100 * left, HAZARD.cooldownTicks),
      };
    }),
  ];
  const snapshot = snapshotOf(state.fight, config);
  const [runner, mark] = snapshot.fighters;
  return {
    ...snapshot,
    fighters: [runner, { ...mark, reachable: NO_PROP }],
    gates,
    run: { ticks, leadX, leadZ, boostPercent: divide(100 * boostLeft, BOOST.ticks), ghost },
  };
}
