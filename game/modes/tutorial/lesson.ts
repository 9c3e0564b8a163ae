/** One step of the tutorial, on the real rules. The player has one, and the demonstration another. */
import type { ArenaPlay } from '#contracts/arena.ts';
import type { TutorialStep } from '#contracts/tutorial.ts';
import { configOf } from '#game/content/config.ts';
import { inputsOf } from '#game/content/script.ts';
import { wholePoint } from '#game/content/stage.ts';
import { NO_PROP } from '#game/sim/furniture.ts';
import type { Point } from '#game/sim/geometry.ts';
import { type Input, mirrored, NEUTRAL } from '#game/sim/input.ts';
import { facesRight } from '#game/sim/line.ts';
import { snapshotOf } from '#game/sim/observe.ts';
import type { Snapshot } from '#game/sim/snapshot.ts';
import type { FightConfig, FightState } from '#game/sim/state.ts';
import { isFrozen } from '#game/sim/tempo.ts';
import { tick } from '#game/sim/tick.ts';
import { underWay } from '../practice/places.ts';
import { PLAYER } from '../practice/roles.ts';
import { FIRST_SETTINGS } from '../practice/settings.ts';
import { fortified, withShownHealth } from '../practice/vitals.ts';
import { Partner } from './partner.ts';
import { fires } from './triggers.ts';

export class Lesson {
  readonly step: TutorialStep;
  readonly config: FightConfig;
  readonly partner: Partner;
  /** How often its trigger must fire, and has. */
  readonly needed: number;
  count = 0;
  /** Null until it is done. */
  ticksSinceDone: number | null = null;
  state: Readonly<FightState>;
  readonly #gate: Point | null;

  /** Its state counts on from `firstTick`, so that one clock can run lesson after lesson. */
  constructor(step: TutorialStep, fighters: [string, string], play: ArenaPlay, firstTick = 0) {
    const { start, trigger } = step;
    const at = ([x, z]: readonly [number, number]) => ({ x, z });
    const spawns: ArenaPlay['spawns'] = [at(start.player), at(start.dummy)];
    const isGate = trigger.on === 'checkpoint';
    this.step = step;
    this.config = configOf({
      fighters,
      play: { ...play, spawns },
      roundsToWin: 1,
      roundSeconds: null,
    });
    this.partner = new Partner(step.dummy);
    this.needed = isGate ? 1 : trigger.times;
    this.state = { ...underWay(this.config), tick: firstTick };
    this.#gate = isGate ? wholePoint(at(trigger.at), play.fighterScale) : null;
  }

  /** What the step needed has been broken, or thrown wide. */
  get isSpoiled(): boolean {
    const { trigger } = this.step;
    const needsProp = trigger.on === 'impact' && trigger.byProp && this.ticksSinceDone === null;
    return needsProp && this.state.props.some(({ status }) => status === 'broken');
  }

  play(input: Input): void {
    const { state: before, config } = this;
    const reply = this.ticksSinceDone === null ? this.partner.play(before) : NEUTRAL;
    const after = tick(fortified(before, FIRST_SETTINGS), [input, reply], config);
    this.state = withShownHealth(before, after, config);
    if (this.ticksSinceDone !== null) this.ticksSinceDone++;
    else if (!isFrozen(before) && fires(this.step.trigger, after, config, this.#gate)) {
      if (++this.count === this.needed) this.ticksSinceDone = 0;
    }
  }

  snapshot(): Snapshot {
    const snapshot = snapshotOf(this.state, this.config);
    if (!this.#gate) return snapshot;
    const passed = this.ticksSinceDone;
    const gate = { ...this.#gate, prop: NO_PROP, isLast: false, percent: 100, passed };
    return {
      ...snapshot,
      gates: [{ ...gate, kind: 'checkpoint', turn: passed === null ? 0 : -1 }],
    };
  }

  /** Plays its own demonstration, and yields what is held on the screen in each tick. */
  *demonstrate(): Generator<Input> {
    for (const written of inputsOf(this.step.demonstration)) {
      const input = facesRight(this.state, PLAYER) ? written : mirrored(written);
      this.play(input);
      yield input;
    }
  }
}
