/** What a replay's scrub bar marks, and the inputs that its viewer lists. */
import type { InputRuns } from '#contracts/replay.ts';
import type { Input } from '#game/sim/input.ts';
import type { Side } from '#game/sim/snapshot.ts';
import type { Track } from './track.ts';

/** No phase is shorter, and no fighter is struck twice within it. */
const GLANCE_TICKS = 6;

export interface Marks {
  /** `side` is who landed it. */
  readonly hits: readonly { readonly tick: number; readonly side: Side; readonly damage: number }[];
  /** The ticks at which each round began, and at which each knockout came. */
  readonly rounds: readonly number[];
  readonly knockouts: readonly number[];
}

export function marksOf(track: Track): Marks {
  const hits = new Map<string, Marks['hits'][number]>();
  const [rounds, knockouts] = [new Set([0]), new Set<number>()];
  for (let at = 0; at < track.lastTick + GLANCE_TICKS; at += GLANCE_TICKS) {
    const { tick: now, phase, phaseTicks, round, impacts } = track.at(Math.min(at, track.lastTick));
    if (phase === 'intro' && round > 1) rounds.add(now - phaseTicks);
    if (phase === 'knockout') knockouts.add(now - phaseTicks);
    for (const { tick, victim, damage } of impacts) {
      if (damage > 0) hits.set(`${tick} ${victim}`, { tick, side: victim === 0 ? 1 : 0, damage });
    }
  }
  return { hits: [...hits.values()], rounds: [...rounds], knockouts: [...knockouts] };
}

export interface Held {
  readonly since: number;
  readonly input: Input;
  readonly ticks: number;
}

/** The last few things that a player held up to a tick, newest first. */
export function heldUpTo(runs: InputRuns, tick: number, most: number): Held[] {
  let [index, since] = [0, 0];
  while (index < runs.length && since < tick) since += runs[index++]?.[1] ?? 0;
  return runs
    .slice(Math.max(index - most, 0), index)
    .reverse()
    .map(([input, length]) => {
      since -= length;
      return { since, input, ticks: Math.min(length, tick - since) };
    });
}
