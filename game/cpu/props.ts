/** What the CPU does about furniture: gets out of its way, fetches it, and throws it. */
import { LIFT_INPUT, reachableProp } from '#game/sim/carrying.ts';
import { gapTo, NO_PROP, PROP_REACH } from '#game/sim/furniture.ts';
import { across, along, distanceBetween } from '#game/sim/geometry.ts';
import { BACK, DOWN, type Input, NEUTRAL, ONE } from '#game/sim/input.ts';
import { facesRight } from '#game/sim/line.ts';
import type { Side } from '#game/sim/snapshot.ts';
import { BODY_RADIUS, type Stage } from '#game/sim/stage.ts';
import type { Action, FightState } from '#game/sim/state.ts';
import type { Skill } from './levels.ts';
import type { Sighting } from './perception.ts';
import { backdash, hold, type Plan, sidestep, sidewalk } from './plans.ts';
import type { Random } from './random.ts';

/** From here, the opponent cannot stop a lift. */
const TIME_TO_LIFT = 1800;
/** Beyond its reach, a prop is worth going for. */
const ERRAND = { distance: 1300, ticks: 16, tries: 4 } as const;
/** Ticks of the match between two thoughts of furniture, and the chance that one is acted on. */
const WHIM = { everyTicks: 100, chance: 55 } as const;
/** A prop would pass through an opponent who is doing this. */
const DOWN_ACTIONS: ReadonlySet<Action> = new Set([
  'knockedBack',
  'falling',
  'thrown',
  'lying',
  'jolted',
]);

export class PropTactics {
  readonly #side: Side;
  readonly #stage: Stage;
  readonly #skill: Skill;
  readonly #random: Random;
  #nextWhimAt = 0;
  #triesLeft = 0;
  /** What it holds against the throw that is under way. */
  #answer: Input | null = null;

  constructor(side: Side, stage: Stage, skill: Skill, random: Random) {
    this.#side = side;
    this.#stage = stage;
    this.#skill = skill;
    this.#random = random;
  }

  /** For a fighter who is free to act. Undefined leaves it to fight as usual. */
  choose(state: Readonly<FightState>, opponent: Sighting): Plan | undefined {
    if (state.props.length === 0) return undefined;
    const self = state.fighters[this.#side];
    const isDown = DOWN_ACTIONS.has(opponent.action);
    const dodge = this.#dodge(state, opponent);
    if (dodge) return dodge;
    if (self.holding !== NO_PROP) return isDown ? [NEUTRAL] : [ONE, NEUTRAL];

    const isFar = distanceBetween(self, opponent) >= TIME_TO_LIFT;
    if (opponent.isHolding) return isFar && this.#hasTheNerve() ? hold(BACK, 6) : undefined;
    if (!isDown && !isFar) return undefined;
    if (this.#triesLeft === 0 && state.tick >= this.#nextWhimAt) {
      this.#nextWhimAt = state.tick + WHIM.everyTicks;
      if (this.#random.chance(WHIM.chance)) this.#triesLeft = ERRAND.tries;
    }
    if (this.#triesLeft === 0) return undefined;
    if (reachableProp(state, this.#side, this.#stage) !== NO_PROP) {
      this.#triesLeft = 0;
      return [LIFT_INPUT, NEUTRAL];
    }
    const errand = this.#errand(state);
    this.#triesLeft = errand ? this.#triesLeft - 1 : 0;
    return errand;
  }

  /** It waits behind its guard for a throw, but not for ever. */
  #hasTheNerve(): boolean {
    return this.#random.chance(Math.min(this.#skill.guard, 90));
  }

  /** It makes up its mind once, on seeing a throw begin, and keeps to that until the prop is down. */
  #dodge({ props }: Readonly<FightState>, { action }: Sighting): Plan | undefined {
    const isComing = props.some(({ status, by }) => status === 'flying' && by !== this.#side);
    if (action !== 'hurling' && !isComing) this.#answer = null;
    else if (this.#answer === null && action === 'hurling') {
      const { guard, punish, footwork } = this.#skill;
      const ducks = this.#random.chance(punish / 2);
      this.#answer = this.#random.chance(guard) ? (ducks ? DOWN | BACK : BACK) : NEUTRAL;
      if (this.#answer !== NEUTRAL && this.#random.chance(footwork)) {
        return sidestep(this.#random.chance(50));
      }
    }
    return this.#answer ? [this.#answer] : undefined;
  }

  /** A few steps towards the nearest prop that is not on the opponent's side. */
  #errand(state: Readonly<FightState>): Plan | undefined {
    const self = state.fighters[this.#side];
    const ahead = (to: { x: number; z: number }): number =>
      along(to.x - self.x, to.z - self.z, self.facingX, self.facingZ);
    const [nearest] = this.#stage.props
      .filter((body, index) => body.thrown && state.props[index]?.status === 'standing')
      .filter((body) => gapTo(body, self) < BODY_RADIUS + PROP_REACH + ERRAND.distance)
      .filter((body) => ahead(body) < PROP_REACH)
      .sort((one, other) => gapTo(one, self) - gapTo(other, self));
    if (!nearest) return undefined;
    const right = across(nearest.x - self.x, nearest.z - self.z, self.facingX, self.facingZ);
    if (-ahead(nearest) > Math.abs(right)) return backdash();
    return sidewalk(right < 0 === facesRight(state, this.#side), ERRAND.ticks);
  }
}
