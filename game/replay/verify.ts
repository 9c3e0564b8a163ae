/** Playing a replay's inputs again, to see that they give the same match. */
import type { InputRuns, Replay } from '#contracts/replay.ts';
import { configOf } from '#game/content/config.ts';
import { type Input, NEUTRAL } from '#game/sim/input.ts';
import { type FightConfig, type FightState, RULES_VERSION } from '#game/sim/state.ts';
import { frameDataChecksum, Recording } from './recording.ts';

export type Verdict =
  | { readonly outcome: 'verified' | 'diverged'; readonly state: Readonly<FightState> }
  | { readonly outcome: 'other-rules' | 'other-frame-data' };

/** `watch` sees the state after each tick. */
export function verifyReplay(
  replay: Replay,
  config: FightConfig = configOf(replay.setup),
  watch?: (state: Readonly<FightState>) => void,
): Verdict {
  if (replay.rulesVersion !== RULES_VERSION) return { outcome: 'other-rules' };
  if (replay.frameDataChecksum !== frameDataChecksum(config)) {
    return { outcome: 'other-frame-data' };
  }
  const again = new Recording(replay.setup, config);
  for (const inputs of eachTick(replay)) {
    again.play(inputs);
    watch?.(again.state);
  }
  const same = again.toReplay().checksum === replay.checksum;
  return { outcome: same ? 'verified' : 'diverged', state: again.state };
}

/** Whether today's rules and frame data are those that it was played under. */
export function canBeReplayed({ rulesVersion, setup, frameDataChecksum: played }: Replay): boolean {
  try {
    return rulesVersion === RULES_VERSION && played === frameDataChecksum(configOf(setup));
  } catch {
    // Its fighters or its stage are none that this game can play.
    return false;
  }
}

export function* eachTick({ inputs }: Replay): Generator<readonly [Input, Input], undefined> {
  const second = eachInput(inputs[1]);
  for (const first of eachInput(inputs[0])) yield [first, second.next().value ?? NEUTRAL];
}

export function* eachInput(runs: InputRuns): Generator<Input, undefined> {
  for (const [input, ticks] of runs) {
    for (let count = 0; count < ticks; count++) yield input;
  }
}
