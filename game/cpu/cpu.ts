/** The CPU opponent. It plays through the same inputs as a person, and sees no more than one. */
import { isFree } from '#game/sim/action.ts';
import { distanceBetween } from '#game/sim/geometry.ts';
import { type Input, mirrored, NEUTRAL } from '#game/sim/input.ts';
import { facesRight } from '#game/sim/line.ts';
import { type Kit, lastActiveFrame, type Move, moveOf } from '#game/sim/moves.ts';
import type { Side } from '#game/sim/snapshot.ts';
import { type FightConfig, type Fighter, type FightState, opponentOf } from '#game/sim/state.ts';
import { isFrozen } from '#game/sim/tempo.ts';
import { followUpsOf, PUNISHABLE } from './attacks.ts';
import { type Combo, combosOf, isReadyForStep, type Starter } from './combos.ts';
import { breakThrow, techRoll, wakeUp } from './defence.ts';
import { Habits } from './habits.ts';
import { type CpuLevel, SKILLS, type Skill } from './levels.ts';
import { Perception, type Sighting } from './perception.ts';
import { type Plan, press } from './plans.ts';
import { PropTactics } from './props.ts';
import { Random } from './random.ts';
import { Tactics } from './tactics.ts';

/** A tech roll is pressed this many ticks before the landing. */
const TECH_ROLL_LEAD = 4;

export class Cpu {
  readonly #side: Side;
  readonly #kit: Kit;
  readonly #skill: Skill;
  readonly #random: Random;
  readonly #perception: Perception;
  readonly #habits: Habits;
  readonly #tactics: Tactics;
  readonly #props: PropTactics;
  readonly #combos: ReadonlyMap<Starter, Combo>;
  #plan: Plan = [];
  #comboSteps: Combo['steps'] = [];

  constructor(side: Side, config: FightConfig, level: CpuLevel, seed: number) {
    const opponentKit = config.kits[opponentOf(side)];
    this.#side = side;
    this.#kit = config.kits[side];
    this.#skill = SKILLS[level];
    this.#random = new Random(seed);
    this.#perception = new Perception(opponentKit, this.#skill.reaction);
    this.#habits = new Habits(this.#skill.repeatsToNotice);
    this.#tactics = new Tactics([this.#kit, opponentKit], this.#skill, this.#habits, this.#random);
    this.#props = new PropTactics(side, config.stage, this.#skill, this.#random);
    this.#combos = combosOf(this.#kit);
  }

  /** The input for the tick that follows `state`. Call it once for every tick. */
  play(state: Readonly<FightState>): Input {
    const frozen = isFrozen(state);
    const opponent = this.#perception.look(state.fighters[opponentOf(this.#side)], frozen);
    this.#habits.watch(opponent);
    const self = state.fighters[this.#side];
    if (state.phase !== 'fight' || self.impact?.tick === state.tick) {
      this.#plan = [];
      this.#comboSteps = [];
      this.#tactics.startExchange();
    }
    if (state.phase !== 'fight') this.#tactics.rest();
    if (state.phase !== 'fight' || frozen) return NEUTRAL;
    if (this.#plan.length === 0) this.#plan = this.#think(state, opponent);
    const input = this.#plan.shift() ?? NEUTRAL;
    return facesRight(state, this.#side) ? input : mirrored(input);
  }

  #think(state: Readonly<FightState>, opponent: Sighting): Plan {
    const self = state.fighters[this.#side];
    if (isFree(self)) {
      this.#comboSteps = [];
      return this.#props.choose(state, opponent) ?? this.#tactics.choose(self, opponent);
    }
    switch (self.action) {
      case 'strike':
      case 'parry':
        return this.#pressOn(self, opponent) ?? [this.#tactics.guard(opponent)];
      case 'grabbed':
        return self.triedBreak || self.controls.pressWaiting ? [] : this.#struggle(opponent);
      case 'airborne':
      case 'knockedBack': {
        const isLanding = self.duration - self.frame === TECH_ROLL_LEAD;
        return isLanding && this.#random.chance(this.#skill.escape) ? techRoll(this.#random) : [];
      }
      case 'lying':
        return wakeUp(distanceBetween(self, opponent), this.#random);
      default:
        return [this.#tactics.guard(opponent)];
    }
  }

  /** The next hit of a string or a juggle, when one is due. */
  #pressOn(self: Readonly<Fighter>, opponent: Sighting): Plan | undefined {
    const move = moveOf(self, this.#kit);
    if (isReadyForStep(self)) return this.#juggle(move ?? 'parry', opponent);
    const mayGoOn = move && self.frame === lastActiveFrame(move) && this.#tactics.isPoking;
    return mayGoOn && this.#comboSteps.length === 0 ? this.#followUp(move, opponent) : undefined;
  }

  #juggle(from: Starter, opponent: Sighting): Plan | undefined {
    if (from !== 'parry' && opponent.action !== 'airborne') this.#comboSteps = [];
    else if (this.#comboSteps.length === 0) this.#comboSteps = this.#combos.get(from)?.steps ?? [];
    const [step, ...later] = this.#comboSteps;
    const goesOn = step !== undefined && this.#random.chance(this.#skill.combo);
    this.#comboSteps = goesOn ? later : [];
    if (!goesOn) return undefined;
    this.#tactics.commit();
    return [...step.plan];
  }

  /** With judgement, it ends a string in a move that can be punished only when that is sure to hit. */
  #followUp(move: Move, opponent: Sighting): Plan | undefined {
    const { combo, judgement } = this.#skill;
    if (!this.#random.chance(combo)) return undefined;
    const hasHit = opponent.action === 'hitstun' || opponent.action === 'crouchHitstun';
    const isWary = this.#random.chance(28 * judgement);
    const next = this.#random.weighted(
      followUpsOf(this.#kit, move),
      ({ onBlock, blockableOnHit }) =>
        isWary && onBlock <= PUNISHABLE && (blockableOnHit || !hasHit) ? 0 : 1,
    );
    return next && press(next);
  }

  /** It can try a break only once it has seen the grab. */
  #struggle({ move }: Sighting): Plan {
    if (!move?.throw) return [];
    const read = move === this.#habits.expected || this.#random.chance(this.#skill.escape / 2);
    return breakThrow(move, read, this.#random);
  }
}
