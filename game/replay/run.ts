/** A time trial being run, with the log of its inputs and the track of its ghost. */
import type { InputRuns } from '#contracts/replay.ts';
import { type Input, NEUTRAL } from '#game/sim/input.ts';
import { snapshotOf } from '#game/sim/observe.ts';
import { POSES } from '#game/sim/poses.ts';
import type { Snapshot } from '#game/sim/snapshot.ts';
import type { FightState } from '#game/sim/state.ts';
import type { TrialConfig } from '#game/sim/trial/course.ts';
import { trialSnapshotOf } from '#game/sim/trial/observe.ts';
import type { TrialState } from '#game/sim/trial/state.ts';
import { finishOf, startTrial, tickTrial } from '#game/sim/trial/tick.ts';
import { type Ghost, ghostAt, TICKS_A_FRAME } from './ghost.ts';
import { type Frame, frameOf } from './ghost-frame.ts';
import { append } from './recording.ts';

export class Run {
  readonly config: TrialConfig;
  /** From the start signal to the finish. */
  readonly inputs: InputRuns = [];
  trial: Readonly<TrialState>;
  readonly #rival: Ghost | null;
  readonly #frames: Frame[] = [];

  constructor(config: TrialConfig, rival: Ghost | null = null) {
    this.config = config;
    this.trial = startTrial(config);
    this.#rival = rival;
  }

  get state(): Readonly<FightState> {
    return this.trial.fight;
  }

  /** In ticks. Null until it is finished. */
  get time(): number | null {
    return finishOf(this.trial, this.config);
  }

  play([input]: readonly [Input, ...Input[]]): void {
    if (this.state.phase === 'fight') append(this.inputs, input);
    this.trial = tickTrial(this.trial, input, this.config);
    this.#film(this.trial, this.#frames);
  }

  snapshot(): Snapshot {
    const ghost = this.#rival && ghostAt(this.#rival, this.trial.ticks);
    return trialSnapshotOf(this.trial, this.config, ghost);
  }

  /** Of a finished run, with its victory pose, however much of that has been played. */
  toGhost(names: Pick<Ghost, 'course' | 'fighter'>): Ghost {
    const frames = [...this.#frames];
    let { trial } = this;
    while (trial.fight.phase === 'roundOver') {
      trial = tickTrial(trial, NEUTRAL, this.config);
      this.#film(trial, frames);
    }
    return { ...names, splits: [...trial.splits], poses: [...POSES], frames };
  }

  #film(trial: Readonly<TrialState>, frames: Frame[]): void {
    if (trial.fight.phase === 'intro' || trial.ticks % TICKS_A_FRAME !== 0) return;
    frames.push(frameOf(snapshotOf(trial.fight, this.config)));
  }
}
