/** What the CPU does when it is free to act: defend, punish, close in or attack. */
import { distanceBetween } from '#game/sim/geometry.ts';
import { FORWARD, type Input, NEUTRAL } from '#game/sim/input.ts';
import { type Kit, lastActiveFrame, type Move } from '#game/sim/moves.ts';
import type { Action, Fighter } from '#game/sim/state.ts';
import { type Attack, attacksOf, followUpsOf } from './attacks.ts';
import { available, counter, inRange, poke, punisher, reaches, wallString } from './choices.ts';
import { guardAgainst, isWorthParrying, PARRY } from './defence.ts';
import { Detour } from './detour.ts';
import type { Habits } from './habits.ts';
import type { Skill } from './levels.ts';
import type { Sighting } from './perception.ts';
import {
  backdash,
  dash,
  enter,
  hold,
  type Plan,
  pressString,
  sidestep,
  sidewalk,
} from './plans.ts';
import type { Random } from './random.ts';

/** Every move reaches this far. */
const CLOSE = 950;
const APPROACH_TICKS = 8;
/** Few moves reach this far, so there is nothing to back away from. */
const SAFE_DISTANCE = 1600;
const STANDING_ROOM = 400;
/** An attack is timed to land as the opponent gets up, at about this startup. */
const MEATY_TICKS = 14;
const DETOUR_TICKS = 22;
/** How long a parry is held: the CPU enters it at most this long before the low lands. */
const PARRY_LEAD = 12;
/** It stops gaining ground this long before an expected strike lands. */
const GUARD_LEAD = 2;

const DOWN_AND_SAFE: ReadonlySet<Action> = new Set([
  'airborne',
  'knockedBack',
  'falling',
  'jolted',
  'thrown',
]);
const GETTING_UP: ReadonlySet<Action> = new Set([
  'getUp',
  'backRoll',
  'techRollLeft',
  'techRollRight',
]);

export class Tactics {
  readonly #attacks: readonly Attack[];
  readonly #opponentKit: Kit;
  readonly #skill: Skill;
  readonly #habits: Habits;
  readonly #random: Random;
  readonly #detour = new Detour();
  #restTicks = 0;
  #isPoking = false;
  /** Rolled afresh for each exchange, so that a lapse lasts long enough to be felt. */
  #guarding = false;
  #punishing = false;
  /** The opener that it is closing in for. Were it picked anew at each step, the longest would win. */
  #intent: Attack | undefined;

  constructor(
    [kit, opponentKit]: readonly [Kit, Kit],
    skill: Skill,
    habits: Habits,
    random: Random,
  ) {
    this.#attacks = attacksOf(kit);
    this.#opponentKit = opponentKit;
    this.#skill = skill;
    this.#habits = habits;
    this.#random = random;
  }

  /** Whether its last attack was an opener whose follow-ups are still to be decided. */
  get isPoking(): boolean {
    return this.#isPoking;
  }

  /** Its next attack is planned to the end. */
  commit(): void {
    this.#isPoking = false;
  }

  startExchange(): void {
    this.#guarding = this.#random.chance(this.#skill.guard);
    this.#punishing = this.#random.chance(this.#skill.punish);
    this.#intent = undefined;
  }

  rest(): void {
    this.#restTicks = this.#random.between(...this.#skill.rest);
  }

  /** What to hold while nothing else can be done. */
  guard(opponent: Sighting): Input {
    if (!this.#guarding) return NEUTRAL;
    const coming = isComing(opponent) ? opponent.move : undefined;
    return guardAgainst(coming ?? this.#habits.expected, coming?.level === 'throw');
  }

  choose(self: Readonly<Fighter>, opponent: Sighting): Plan {
    const distance = distanceBetween(self, opponent) + opponent.pushback;
    const { action, framesLeft, move } = opponent;
    if (action === 'splatted' && this.#punishing) {
      const string = wallString(inRange(this.#attacks, self, distance), opponent);
      if (string) return this.#attack(self, string, false);
    }
    const isRising = GETTING_UP.has(action) && framesLeft > MEATY_TICKS;
    if (action === 'splatted' || DOWN_AND_SAFE.has(action) || isRising) {
      return distance > CLOSE ? hold(FORWARD, APPROACH_TICKS) : [];
    }
    const answer =
      (action === 'strike' && move && this.#answer(self, opponent, move, distance)) ||
      this.#anticipate(self, opponent, distance);
    if (answer) return answer;

    const isItsTurn = this.#punishing && hasAdvantage(opponent);
    if (this.#restTicks > 0 && !isItsTurn) return this.#wait(opponent, distance);
    if (action === 'lying' && !this.#intent?.opener.hitsGrounded) this.#intent = undefined;
    this.#intent ??= poke(
      available(this.#attacks, self, distance),
      opponent,
      this.#skill.judgement,
      this.#random,
    );
    const isInRange = this.#intent !== undefined && reaches(this.#intent, distance);
    return this.#intent && isInRange
      ? this.#attack(self, this.#intent, true)
      : this.#approach(self, distance);
  }

  /** To a strike that it has seen. */
  #answer(
    self: Readonly<Fighter>,
    opponent: Sighting,
    strike: Move,
    distance: number,
  ): Plan | undefined {
    if (opponent.framesLeft <= 0) return undefined;
    if (isComing(opponent)) {
      if (!this.#guarding) return undefined;
      const ticks = lastActiveFrame(strike) - opponent.frame;
      const parries = this.#punishing && isWorthParrying(strike) && ticks <= PARRY_LEAD;
      return parries ? hold(PARRY, ticks) : [this.guard(opponent)];
    }
    if (this.#guarding && this.#mayGoOn(strike, opponent)) return [this.guard(opponent)];
    const attack =
      this.#punishing && punisher(inRange(this.#attacks, self, distance), strike, opponent);
    return attack ? this.#attack(self, attack, false) : undefined;
  }

  #mayGoOn(strike: Move, { seenFrame }: Sighting): boolean {
    if (this.#habits.stopsAt(strike)) return false;
    const lateBy = seenFrame - lastActiveFrame(strike);
    return lateBy <= 0 && followUpsOf(this.#opponentKit, strike).length > 0;
  }

  /** To the strike that it expects: beats it when it knows the timing, and otherwise waits for it. */
  #anticipate(self: Readonly<Fighter>, opponent: Sighting, distance: number): Plan | undefined {
    const { expected } = this.#habits;
    if (!expected || opponent.action === 'lying' || distance > SAFE_DISTANCE + expected.advance)
      return undefined;
    const { action, framesLeft } = opponent;
    const isTimed = action === 'strike' || action.endsWith('stun') || GETTING_UP.has(action);
    if (isTimed && framesLeft + expected.startup > 0) {
      const attack = counter(inRange(this.#attacks, self, distance), expected, framesLeft);
      if (attack) return this.#attack(self, attack, false);
      const hasTime = framesLeft + expected.startup > GUARD_LEAD;
      if (hasTime && distance > CLOSE) return [FORWARD];
    }
    // Waiting on an opponent who is only defending would let them run the clock down.
    const isComingAgain = isTimed || action === 'walkForward' || this.#habits.isDue;
    return isComingAgain && action !== 'walkBack' ? [guardAgainst(expected, true)] : undefined;
  }

  #attack(self: Readonly<Fighter>, { opener, hits }: Attack, isPoke: boolean): Plan {
    this.#detour.arrive();
    this.#isPoking = isPoke;
    this.rest();
    this.startExchange();
    const isInStance = opener.stance === 'rising' && self.rising > 1;
    return [...(isInStance ? [] : enter(opener.stance)), ...pressString(hits)];
  }

  #wait(opponent: Sighting, distance: number): Plan {
    if (--this.#restTicks === 0 && this.#random.chance(this.#skill.footwork)) {
      if (this.#random.chance(30)) return backdash();
      const intoScreen = this.#random.chance(50);
      return this.#random.chance(25) ? sidewalk(intoScreen, 24) : sidestep(intoScreen);
    }
    const guard = this.guard(opponent);
    if (distance <= SAFE_DISTANCE || isComing(opponent)) return [guard];
    // Between backing off and walking in it stands, or it would shiver on the spot.
    if (distance <= SAFE_DISTANCE + STANDING_ROOM) return [];
    this.#restTicks = Math.max(0, this.#restTicks - APPROACH_TICKS);
    return hold(FORWARD, APPROACH_TICKS);
  }

  #approach(self: Readonly<Fighter>, distance: number): Plan {
    const detour = distance > CLOSE && this.#detour.next(self);
    if (detour) return sidewalk(detour.intoScreen, DETOUR_TICKS);
    if (!this.#random.chance(this.#skill.dash)) return hold(FORWARD, APPROACH_TICKS);
    // Arriving behind a guard draws out the pokes that it can then punish.
    if (this.#guarding && this.#random.chance(50)) this.rest();
    return dash();
  }
}

function isComing({ action, move, frame }: Sighting): boolean {
  return action === 'strike' && move !== undefined && frame < lastActiveFrame(move);
}

/** The opponent is still stunned, getting up, or recovering from a strike. */
function hasAdvantage(opponent: Sighting): boolean {
  const { action, framesLeft } = opponent;
  if (framesLeft <= 0) return false;
  return action === 'strike'
    ? !isComing(opponent)
    : action.endsWith('stun') || GETTING_UP.has(action);
}
