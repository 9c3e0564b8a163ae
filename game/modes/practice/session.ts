/** A practice session: an endless round on the real rules, against a dummy. */
import { Random } from '#game/cpu/random.ts';
import { DOWN, type Input, LEFT, NEUTRAL, RIGHT, UP } from '#game/sim/input.ts';
import type { FightConfig, FightState } from '#game/sim/state.ts';
import { isFrozen } from '#game/sim/tempo.ts';
import { tick } from '#game/sim/tick.ts';
import { asCounterHit } from './counter-hit.ts';
import { asDummySees, Dummy, happens } from './dummy.ts';
import { standAt } from './places.ts';
import { FIRST_READOUT, nextReadout, type Readout } from './readout.ts';
import { DUMMY } from './roles.ts';
import { FIRST_SETTINGS, type Place, type PracticeSettings, SLOTS } from './settings.ts';
import { BLANK_TAPE, extendTape, LONGEST_TAPE_TICKS, type Tape, trimTape } from './tape.ts';
import { fortified, withShownHealth } from './vitals.ts';

/** What a direction asks for when it is held with the reset button. */
const PLACE_OF_DIRECTION: readonly (readonly [Input, Place])[] = [
  [LEFT, 'leftWall'],
  [RIGHT, 'rightWall'],
  [DOWN, 'middle'],
];

export class PracticeSession {
  readonly config: FightConfig;
  readonly #random: Random;
  #state: FightState;
  #dummy: Dummy;
  #settings = FIRST_SETTINGS;
  #readout = FIRST_READOUT;
  #tapes: readonly (Tape | null)[] = SLOTS.map(() => null);
  #recording: Tape | null = null;

  constructor(config: FightConfig, seed: number) {
    this.config = { ...config, roundSeconds: null };
    this.#random = new Random(seed);
    this.#state = standAt(this.#settings, this.config);
    this.#dummy = new Dummy(this.config, this.#random);
  }

  get state(): Readonly<FightState> {
    return this.#state;
  }

  get settings(): PracticeSettings {
    return this.#settings;
  }

  get readout(): Readout {
    return this.#readout;
  }

  /** By slot. */
  get tapes(): readonly (Tape | null)[] {
    return this.#tapes;
  }

  /** While there is one, the player has the dummy's controls. */
  get recording(): Tape | null {
    return this.#recording;
  }

  /** Plays one tick, in which the player holds `input`. */
  play(input: Input): void {
    const before = this.#state;
    const given = fortified(before, this.#settings);
    const inputs: [Input, Input] = this.#recording
      ? [NEUTRAL, input]
      : [input, this.#dummy.play(given, input, this.#settings, this.#tapesToPlay())];
    let after = tick(given, inputs, this.config);
    if (happens(this.#settings.counterHit, this.#random.chance(50))) {
      after = asCounterHit(given, after, inputs[0], this.config);
    }
    this.#readout = nextReadout(this.#readout, before, after, input, this.config);
    this.#state = withShownHealth(before, after, this.config);
    if (this.#recording) this.#record(this.#recording, before, input);
  }

  /** A new place or side takes effect at once. */
  change(changes: Partial<PracticeSettings>): void {
    this.#settings = { ...this.#settings, ...changes };
    if ('place' in changes || 'swapped' in changes) this.#startOver();
  }

  /** The reset button. It ends a recording; otherwise a direction that is `held` picks the place. */
  reset(held: Input): void {
    if (this.#recording) {
      this.stopRecording();
      return;
    }
    const { place, swapped } = this.#settings;
    this.change({
      place: PLACE_OF_DIRECTION.find(([direction]) => held & direction)?.[1] ?? place,
      swapped: held & UP ? !swapped : swapped,
    });
  }

  startRecording(): void {
    this.#recording = BLANK_TAPE;
    this.#startOver();
  }

  /** Goes on to play it back. A recording of nothing leaves the slot as it was. */
  stopRecording(): void {
    const tape = trimTape(this.#recording ?? BLANK_TAPE);
    this.#recording = null;
    if (tape.ticks.length > 0) {
      this.#tapes = this.#tapes.with(this.#settings.slot, tape);
      this.change({ action: 'playback' });
    }
    this.#startOver();
  }

  eraseSlot(): void {
    this.#tapes = this.#tapes.with(this.#settings.slot, null);
  }

  #record(tape: Tape, before: Readonly<FightState>, input: Input): void {
    const moves = this.#state.events.flatMap((event) =>
      event.kind === 'strike' && event.side === DUMMY ? [event.move] : [],
    );
    const heard = { input: asDummySees(before, input), frozen: isFrozen(before) };
    this.#recording = extendTape(tape, heard, moves);
    if (this.#recording.ticks.length >= LONGEST_TAPE_TICKS) this.stopRecording();
  }

  #tapesToPlay(): Tape[] {
    const { slot, shuffle } = this.#settings;
    return this.#tapes.flatMap((tape, index) => (tape && (shuffle || index === slot) ? tape : []));
  }

  /** The tick goes on counting, because the clock and the sounds go by it. */
  #startOver(): void {
    this.#state = { ...standAt(this.#settings, this.config), tick: this.#state.tick };
    this.#dummy = new Dummy(this.config, this.#random);
  }
}
