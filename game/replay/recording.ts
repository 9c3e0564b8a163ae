/** A match being played, with the log of its inputs. */
import { type InputRuns, type MatchSetup, REPLAY_VERSION, type Replay } from '#contracts/replay.ts';
import { configOf } from '#game/content/config.ts';
import type { Input } from '#game/sim/input.ts';
import { checksum, pack } from '#game/sim/pack.ts';
import { startMatch } from '#game/sim/rounds.ts';
import { type FightConfig, type FightState, RULES_VERSION } from '#game/sim/state.ts';
import { tick } from '#game/sim/tick.ts';

export class Recording {
  readonly config: FightConfig;
  readonly #setup: MatchSetup;
  readonly #inputs: [InputRuns, InputRuns] = [[], []];
  #state: FightState;
  #checksum: number;

  /** Hand in a `config` for frame data that is not the roster's. */
  constructor(setup: MatchSetup, config: FightConfig = configOf(setup)) {
    this.config = config;
    this.#setup = setup;
    this.#state = startMatch(config);
    this.#checksum = checksum(pack(this.#state));
  }

  get state(): Readonly<FightState> {
    return this.#state;
  }

  play(inputs: readonly [Input, Input]): void {
    this.#state = tick(this.#state, inputs, this.config);
    this.#checksum = checksum(pack(this.#state), this.#checksum);
    append(this.#inputs[0], inputs[0]);
    append(this.#inputs[1], inputs[1]);
  }

  /** The match so far. */
  toReplay(): Replay {
    return {
      version: REPLAY_VERSION,
      rulesVersion: RULES_VERSION,
      frameDataChecksum: frameDataChecksum(this.config),
      setup: this.#setup,
      ticks: this.#state.tick,
      inputs: structuredClone(this.#inputs),
      checksum: this.#checksum,
    };
  }
}

export function frameDataChecksum({ kits }: FightConfig): number {
  return checksum(new TextEncoder().encode(JSON.stringify(kits)));
}

export function append(runs: InputRuns, input: Input): void {
  const last = runs.at(-1);
  if (last?.[0] === input) last[1]++;
  else runs.push([input, 1]);
}
