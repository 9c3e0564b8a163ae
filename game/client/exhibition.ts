/** The match between two CPUs that runs behind the title screen. */
import type { ArenaPlay } from '#contracts/arena.ts';
import { ROSTER } from '#game/content/roster.ts';
import { Cpu } from '#game/cpu/cpu.ts';
import { type Clock, Match } from '#game/match/match.ts';
import { Recording } from '#game/replay/recording.ts';
import type { Snapshot } from '#game/sim/snapshot.ts';
import type { Fighters } from './skins.ts';

/** Good enough for juggles, and not so good that everything is blocked. */
const LEVEL = 'veteran';
const RULES = { roundsToWin: 2, roundSeconds: 60 } as const;

/** It is played only as far as it is watched. */
export function exhibition(
  fighters: Fighters,
  play: ArenaPlay,
  clock: Clock,
  seed: number,
): () => Snapshot {
  const recording = new Recording({ fighters: [...fighters], play, ...RULES });
  const left = new Cpu(0, recording.config, LEVEL, seed);
  const right = new Cpu(1, recording.config, LEVEL, seed + 1);
  const match = new Match(recording, [(it) => left.play(it), (it) => right.play(it)], clock);
  let snapshot = match.snapshot();
  return () => {
    match.resume();
    match.advance();
    if (recording.state.tick !== snapshot.tick) snapshot = match.snapshot();
    return snapshot;
  };
}

/** The right-hand fighter stays on, against the next of the roster. */
export function nextPairing([, stays]: Fighters): Fighters {
  const challenger = ROSTER[ROSTER.findIndex(({ id }) => id === stays) + 1] ?? ROSTER[0];
  return [stays, challenger.id];
}
