/** The CPU opponent. It plays through the same inputs as a person, and sees no more than one. */
import { distanceBetween } from '#game/sim/geometry.ts';
import { BACK, DOWN, FORWARD, type Input, mirrored, NEUTRAL } from '#game/sim/input.ts';
import { facesRight } from '#game/sim/line.ts';
import { isWithin, type Kit, lastActiveFrame, type Move } from '#game/sim/moves.ts';
import type { Side } from '#game/sim/snapshot.ts';
import { type FightConfig, type Fighter, type FightState, opponentOf } from '#game/sim/state.ts';
import { bestPunisher, ducker, followUp, juggler, movesInRange, poke } from './choices.ts';
import { Detour } from './detour.ts';
import { Habits } from './habits.ts';
import { type CpuLevel, SKILLS, type Skill } from './levels.ts';
import { Perception, type Sighting } from './perception.ts';
import { backdash, dash, hold, type Plan, perform, sidestep } from './plans.ts';
import { Random } from './random.ts';

/** It attacks once this many of its moves would reach, so that it has a choice. */
const ENOUGH_MOVES = 8;
const APPROACH_TICKS = 8;
/** Few moves reach this far, so there is nothing to back away from. */
const SAFE_DISTANCE = 1600;

export class Cpu {
  readonly #side: Side;
  readonly #kit: Kit;
  readonly #skill: Skill;
  readonly #random: Random;
  readonly #perception: Perception;
  readonly #habits: Habits;
  readonly #detour = new Detour();
  #plan: Plan = [];
  #restTicks = 0;
  /** Rolled afresh for each exchange, so that a lapse lasts long enough to be felt. */
  #guarding = false;
  #punishing = false;
  #juggling = false;

  constructor(side: Side, config: FightConfig, level: CpuLevel, seed: number) {
    this.#side = side;
    this.#kit = config.kits[side];
    this.#skill = SKILLS[level];
    this.#habits = new Habits(this.#skill.repeatsToNotice);
    this.#random = new Random(seed);
    this.#perception = new Perception(config.kits[opponentOf(side)], this.#skill.reaction);
  }

  /** The input for the tick that follows `state`. Call it once for every tick. */
  play(state: Readonly<FightState>): Input {
    const frozen = state.hitStop > 0;
    const opponent = this.#perception.look(state.fighters[opponentOf(this.#side)], frozen);
    this.#habits.watch(opponent);
    const self = state.fighters[this.#side];
    const justStruck = self.impact?.tick === state.tick;
    if (state.phase !== 'fight') this.#restTicks = this.#skill.rest[1];
    if (state.phase !== 'fight' || justStruck) {
      this.#plan = [];
      this.#startExchange();
    }
    if (state.phase !== 'fight' || frozen) return NEUTRAL;
    if (this.#plan.length === 0) this.#plan = this.#think(self, opponent);
    const input = this.#plan.shift() ?? NEUTRAL;
    return facesRight(state, this.#side) ? input : mirrored(input);
  }

  #think(self: Readonly<Fighter>, opponent: Sighting): Plan {
    if (self.action === 'strike' && self.frame === 2) return this.#continueString(self, opponent);
    if (self.action === 'lying') return this.#guarding ? [BACK] : [];
    if (isBusy(self)) return this.#guarding ? [guardAgainst(opponent)] : [];

    const distance = distanceBetween(self, opponent);
    const moves = movesInRange(this.#kit, distance, self.rising > 1);
    if (opponent.action === 'airborne' && opponent.framesLeft > 0) {
      if (!this.#juggling) return [];
      const move = juggler(moves, opponent);
      return move ? this.#attack(move) : [FORWARD];
    }
    const isUpright = !['falling', 'lying', 'getUp'].includes(opponent.action);
    const underneath = isUpright && ducker(moves, this.#habits.expected);
    if (underneath) return this.#attack(underneath);
    if (opponent.move && opponent.framesLeft > 0) {
      const answer = this.#answerStrike(opponent, opponent.move, moves);
      if (answer) return answer;
    }
    const itsTurn = this.#punishing && hasAdvantage(opponent);
    if (this.#restTicks > 0 && !itsTurn) return this.#wait(opponent, distance);
    if (moves.length < Math.min(ENOUGH_MOVES, movesInRange(this.#kit, 0, false).length)) {
      return this.#approach(self);
    }
    if (opponent.action === 'falling' || opponent.action === 'getUp') {
      if (opponent.framesLeft > APPROACH_TICKS) return [];
    }
    const move = poke(moves, opponent, this.#skill.judgement, this.#random);
    return move ? this.#attack(move) : [];
  }

  #answerStrike(opponent: Sighting, strike: Move, moves: Move[]): Plan | undefined {
    if (opponent.frame < lastActiveFrame(strike)) {
      return this.#guarding ? [guardAgainst(opponent)] : undefined;
    }
    if (!this.#punishing) return undefined;
    const crouching = isWithin(strike.ducks, opponent.frame);
    const move = bestPunisher(moves, opponent.framesLeft, crouching);
    return move && this.#attack(move);
  }

  #continueString(self: Readonly<Fighter>, opponent: Sighting): Plan {
    if (!this.#random.chance(this.#skill.combo)) return [];
    const open = opponent.action === 'airborne' || opponent.action === 'strike';
    const wary = !open && this.#random.chance(25 * this.#skill.judgement);
    const move = followUp(this.#kit, self.move, wary, this.#random);
    return move ? [NEUTRAL, ...perform(move)] : [];
  }

  #attack(move: Move): Plan {
    this.#detour.arrive();
    this.#restTicks = this.#random.between(...this.#skill.rest);
    this.#startExchange();
    return perform(move);
  }

  #startExchange(): void {
    const { guard, punish, combo } = this.#skill;
    this.#guarding = this.#random.chance(guard);
    this.#punishing = this.#random.chance(punish);
    this.#juggling = this.#random.chance(combo);
  }

  #wait(opponent: Sighting, distance: number): Plan {
    if (--this.#restTicks === 0 && this.#random.chance(this.#skill.footwork)) {
      return this.#random.chance(65) ? sidestep(this.#random.chance(50)) : backdash();
    }
    if (distance > SAFE_DISTANCE) return [FORWARD];
    return this.#guarding ? [guardAgainst(opponent)] : [];
  }

  #approach(self: Readonly<Fighter>): Plan {
    const detour = this.#detour.next(self);
    if (detour) return [...sidestep(detour.intoScreen), ...hold(NEUTRAL, 6)];
    if (!this.#random.chance(this.#skill.dash)) return hold(FORWARD, APPROACH_TICKS);
    // Arriving behind a guard draws out the pokes that it can then punish.
    if (this.#guarding) this.#restTicks = this.#random.between(...this.#skill.rest);
    return dash();
  }
}

/** Whether the coming tick still belongs to an action that cannot be left for an attack. */
function isBusy({ action, frame, duration }: Readonly<Fighter>): boolean {
  const moving = action.endsWith('dash') || action.startsWith('sidestep');
  return !moving && frame < duration;
}

/** The opponent is still stunned, or still recovering from a strike. */
function hasAdvantage({ action, move, frame, framesLeft }: Sighting): boolean {
  return framesLeft > 0 && (move ? frame > lastActiveFrame(move) : action.endsWith('stun'));
}

function guardAgainst({ move, frame }: Sighting): Input {
  return move?.level === 'low' && frame < lastActiveFrame(move) ? DOWN | BACK : BACK;
}
