/** The check that every match played by a test goes through, in Node and from the browser. */
import assert from 'node:assert/strict';
import { parseReplay } from '#game/replay/file.ts';
import { verifyReplay } from '#game/replay/verify.ts';
import type { FightConfig, FightEvent, FightState } from '#game/sim/state.ts';

/** Plays a saved replay again, and fails unless every tick comes out as it was recorded. */
export function replayAndCompare(text: string, config?: FightConfig) {
  const replay = parseReplay(text);
  const events: FightEvent[] = [];
  const verdict = verifyReplay(replay, config, (state) => events.push(...state.events));
  assert(verdict.outcome === 'verified', `Replaying the match gave: ${verdict.outcome}`);
  const state: FightState = verdict.state;
  return { replay, state, events };
}
