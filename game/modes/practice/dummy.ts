/** The practice opponent. It plays through ordinary inputs, but may see one tick ahead. */
import { Cpu } from '#game/cpu/cpu.ts';
import type { CpuLevel } from '#game/cpu/levels.ts';
import type { Random } from '#game/cpu/random.ts';
import { isFree } from '#game/sim/action.ts';
import { BUFFER_TICKS } from '#game/sim/controls.ts';
import { BACK, DOWN, FORWARD, type Input, mirrored, NEUTRAL, ONE } from '#game/sim/input.ts';
import { MIN_LYING_TICKS } from '#game/sim/knockdown.ts';
import { facesRight } from '#game/sim/line.ts';
import { NO_MOVE } from '#game/sim/moves.ts';
import type { FightConfig, Fighter, FightState } from '#game/sim/state.ts';
import { isFrozen } from '#game/sim/tempo.ts';
import { tick } from '#game/sim/tick.ts';
import { blowOn, DUMMY, PLAYER } from './roles.ts';
import { type HowOften, type PracticeSettings, WAKE_UPS, type WakeUp } from './settings.ts';
import { Playback, type Tape } from './tape.ts';

/** After a hit, the guard stays up until the dummy has been left alone for this long. */
export const WARY_TICKS = 45;
/** It stands for this long before each playback. */
export const REST_TICKS = 40;
/** Into a grab, so that the break can be seen. */
const BREAK_FRAME = 8;

export function happens(howOften: HowOften, isLucky: boolean): boolean {
  return howOften === 'always' || (howOften === 'random' && isLucky);
}

/** Turns a direction as the dummy sees it into one on the screen, and back. */
export function asDummySees(state: Readonly<FightState>, input: Input): Input {
  return facesRight(state, DUMMY) ? input : mirrored(input);
}

export class Dummy {
  readonly #config: FightConfig;
  readonly #random: Random;
  #cpu: { readonly level: CpuLevel; readonly player: Cpu } | null = null;
  #playback: Playback | null = null;
  #rested = 0;
  #wary = 0;
  /** Tossed once for each string or throw, and once for each fall. */
  #isLucky = false;
  #luckyWakeUp: WakeUp = 'stand';

  constructor(config: FightConfig, random: Random) {
    this.#config = config;
    this.#random = random;
  }

  /** `tapes` are the ones to pick from. `against` is what the player holds in the coming tick. */
  play(
    state: Readonly<FightState>,
    against: Input,
    settings: PracticeSettings,
    tapes: readonly Tape[],
  ): Input {
    this.#watch(state);
    if (settings.action !== 'playback') this.#playback = null;
    if (settings.action === 'cpu') return this.#cpuOf(settings.level).play(state);
    this.#cpu = null;

    const recovery = this.#recover(state, settings);
    if (recovery !== null) return asDummySees(state, recovery);
    const taped = settings.action === 'playback' ? this.#playBack(state, tapes) : NEUTRAL;
    if (taped !== NEUTRAL) return asDummySees(state, taped);
    const stance = settings.action === 'crouch' ? DOWN : NEUTRAL;
    const guard = this.#wantsToGuard(settings) ? this.#guard(state, against, stance) : null;
    return asDummySees(state, guard ?? stance);
  }

  #cpuOf(level: CpuLevel): Cpu {
    if (this.#cpu?.level !== level) {
      const seed = this.#random.below(2 ** 31);
      this.#cpu = { level, player: new Cpu(DUMMY, this.#config, level, seed) };
    }
    return this.#cpu.player;
  }

  #watch(state: Readonly<FightState>): void {
    const opens = state.events.some(
      (event) =>
        event.kind === 'strike' &&
        event.side === PLAYER &&
        this.#config.kits[PLAYER].moves[event.move]?.after === NO_MOVE,
    );
    if (opens) this.#isLucky = this.#random.chance(50);

    const dummy = state.fighters[DUMMY];
    const blow = blowOn(state, DUMMY);
    if (blow && dummy.comboHits === 1) {
      this.#luckyWakeUp = WAKE_UPS[this.#random.below(WAKE_UPS.length)] ?? 'stand';
    }
    if (dummy.comboHits > 0 || dummy.action === 'grabbed') this.#playback = null;
    if (dummy.comboHits > 0 || (blow && this.#wary > 0)) this.#wary = WARY_TICKS;
    else if (this.#wary > 0 && isFree(dummy) && isFree(state.fighters[PLAYER])) this.#wary--;
  }

  /** Breaking a throw and getting up. Null while there is no call for either. */
  #recover({ fighters }: Readonly<FightState>, settings: PracticeSettings): Input | null {
    const dummy = fighters[DUMMY];
    const wakeUp = settings.wakeUp === 'random' ? this.#luckyWakeUp : settings.wakeUp;
    switch (dummy.action) {
      case 'grabbed': {
        const grip = this.#config.kits[PLAYER].moves[fighters[PLAYER].grip]?.throw;
        const breaks = happens(settings.throwBreak, this.#isLucky) && dummy.frame >= BREAK_FRAME;
        return breaks && grip ? grip.breakWith : NEUTRAL;
      }
      case 'airborne':
      case 'knockedBack': {
        const isLanding = dummy.duration - dummy.frame < BUFFER_TICKS / 2;
        return wakeUp === 'techRoll' && isLanding ? tap(dummy, ONE) : NEUTRAL;
      }
      case 'lying':
        return dummy.frame < MIN_LYING_TICKS ? NEUTRAL : this.#wakeUp(dummy, wakeUp);
      default:
        return null;
    }
  }

  #wakeUp(dummy: Readonly<Fighter>, wakeUp: WakeUp): Input {
    if (wakeUp === 'stayDown') return NEUTRAL;
    if (wakeUp === 'backRoll') return BACK;
    const level = wakeUp === 'lowKick' ? 'low' : wakeUp === 'midKick' ? 'mid' : null;
    const kick = this.#config.kits[DUMMY].moves.find(
      (move) => move.stance === 'grounded' && move.level === level,
    );
    return kick ? tap(dummy, kick.buttons) : FORWARD;
  }

  #playBack(state: Readonly<FightState>, tapes: readonly Tape[]): Input {
    if (!this.#playback) {
      this.#rested = isFree(state.fighters[DUMMY]) ? this.#rested + 1 : 0;
      if (this.#rested <= REST_TICKS) return NEUTRAL;
      const tape = tapes[this.#random.below(tapes.length)];
      this.#playback = tape ? new Playback(tape) : null;
      this.#rested = 0;
    }
    const input = this.#playback?.play(isFrozen(state)) ?? null;
    if (input === null) this.#playback = null;
    return input ?? NEUTRAL;
  }

  #wantsToGuard({ guard }: PracticeSettings): boolean {
    return guard === 'afterHit' ? this.#wary > 0 : happens(guard, this.#isLucky);
  }

  /** Back is held only from when a blow arrives, or the dummy would walk away. */
  #guard(state: Readonly<FightState>, against: Input, stance: Input): Input | null {
    const [player, dummy] = state.fighters;
    const level = this.#config.kits[PLAYER].moves[player.move]?.level;
    const isStrike = level !== undefined && level !== 'throw';
    if (isStrike && blowOn(tick(state, [against, stance], this.#config), DUMMY)) {
      return level === 'low' ? DOWN | BACK : BACK;
    }
    // To let go between the hits of a string would be to tap for a backdash.
    const isBlocking = dummy.action === 'blockstun' || dummy.action === 'crouchBlockstun';
    return isBlocking && !isFree(dummy) ? dummy.controls.direction : null;
  }
}

function tap({ controls }: Readonly<Fighter>, buttons: Input): Input {
  return controls.buttons === 0 ? buttons : NEUTRAL;
}
