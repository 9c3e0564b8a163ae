/** The tutorial's dummy. It comes into range, waits a steady beat, and plays its step's script. */

import type { TutorialStep } from '#contracts/tutorial.ts';
import { inputsOf } from '#game/content/script.ts';
import { isFree } from '#game/sim/action.ts';
import { DOUBLE_TAP_TICKS } from '#game/sim/controls.ts';
import { distanceBetween } from '#game/sim/geometry.ts';
import { FORWARD, type Input, NEUTRAL } from '#game/sim/input.ts';
import type { FightState } from '#game/sim/state.ts';
import { isFrozen } from '#game/sim/tempo.ts';
import { asDummySees } from '../practice/dummy.ts';

const BEAT_TICKS = 60;
/** Millimetres. Having set off, it comes this much nearer than it must, so that it doesn't stutter. */
const MARGIN = 60;

export class Partner {
  readonly #script: readonly Input[];
  readonly #within: number;
  #left: Input[] = [];
  #waited = 0;

  constructor(part: TutorialStep['dummy']) {
    this.#script = part ? inputsOf(part.script) : [];
    this.#within = part ? 1000 * part.within : Infinity;
  }

  /** From 0 to 1: how near its next attack is. Null if it has none. */
  get windUp(): number | null {
    return this.#script.length > 0 ? this.#waited / BEAT_TICKS : null;
  }

  play(state: Readonly<FightState>): Input {
    return asDummySees(state, this.#choose(state));
  }

  #choose(state: Readonly<FightState>): Input {
    const [player, dummy] = state.fighters;
    if (dummy.action === 'lying') return FORWARD;
    if (isFrozen(state)) return NEUTRAL;
    if (this.#left.length === 0 && isFree(dummy)) {
      const distance = distanceBetween(player, dummy);
      if (isFree(player) || player.action === 'strike') {
        this.#waited = Math.min(this.#waited + 1, BEAT_TICKS);
      }
      if (this.#waited === BEAT_TICKS && distance <= this.#within) {
        this.#left = [...this.#script];
        this.#waited = 0;
      } else if (distance > this.#within - (dummy.action === 'walkForward' ? MARGIN : 0)) {
        // Two taps in a row would be a dash.
        const { direction, tapAge } = dummy.controls;
        return direction === FORWARD || tapAge > DOUBLE_TAP_TICKS ? FORWARD : NEUTRAL;
      }
    }
    return this.#left.shift() ?? NEUTRAL;
  }
}
