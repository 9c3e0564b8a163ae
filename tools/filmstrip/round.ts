/** A round between two CPUs, as snapshots, and the ticks at which things happen in it. */
import type { MatchSetup } from '#contracts/replay.ts';
import { Cpu } from '#game/cpu/cpu.ts';
import type { CpuLevel } from '#game/cpu/levels.ts';
import { Recording } from '#game/replay/recording.ts';
import { snapshotOf } from '#game/sim/observe.ts';
import type { Snapshot } from '#game/sim/snapshot.ts';

/** The first round, from its introductions to its win pose. A snapshot's index is its tick. */
export function playRound(setup: MatchSetup, level: CpuLevel, seed: number): Snapshot[] {
  const recording = new Recording(setup);
  const { config } = recording;
  const cpus = [
    new Cpu(0, config, level, 2 * seed),
    new Cpu(1, config, level, 2 * seed + 1),
  ] as const;
  const snapshots: Snapshot[] = [];
  while (recording.state.round === 1 && recording.state.phase !== 'matchOver') {
    snapshots.push(snapshotOf(recording.state, config));
    recording.play([cpus[0].play(recording.state), cpus[1].play(recording.state)]);
  }
  return snapshots;
}

/** The names of what begins on a tick: impact kinds, poses, match phases, props' statuses, "rage" and "slowMotion". */
function happenings(before: Snapshot | undefined, now: Snapshot): string[] {
  const names: string[] = now.impacts.filter((it) => it.tick === now.tick).map((it) => it.kind);
  if (now.phase !== before?.phase) names.push(now.phase);
  if (now.slowMotion && !before?.slowMotion) names.push('slowMotion');
  for (const [side, { pose, rage }] of now.fighters.entries()) {
    if (pose !== before?.fighters[side]?.pose) names.push(pose);
    if (rage && !before?.fighters[side]?.rage) names.push('rage');
  }
  for (const [index, { status }] of now.props.entries()) {
    if (before && status !== before.props[index]?.status) names.push(status);
  }
  return names;
}

/** For each name, the ticks on which it happens. */
export function eventsOf(snapshots: readonly Snapshot[]): Map<string, number[]> {
  const events = new Map<string, number[]>();
  for (const [tick, snapshot] of snapshots.entries()) {
    for (const name of new Set(happenings(snapshots[tick - 1], snapshot))) {
      events.set(name, [...(events.get(name) ?? []), tick]);
    }
  }
  return events;
}
