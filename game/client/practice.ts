/** A practice session as a match runs it and as React sees it. */
import type { MatchSetup } from '#contracts/replay.ts';
import type { Character } from '#game/content/character.ts';
import { configOf } from '#game/content/config.ts';
import { characterById } from '#game/content/roster.ts';
import type { Playable } from '#game/match/match.ts';
import { hasWalls } from '#game/modes/practice/places.ts';
import type { Readout } from '#game/modes/practice/readout.ts';
import { PracticeSession } from '#game/modes/practice/session.ts';
import type { PracticeSettings } from '#game/modes/practice/settings.ts';
import type { Tape } from '#game/modes/practice/tape.ts';
import { type Input, NEUTRAL } from '#game/sim/input.ts';
import type { FightConfig, FightState } from '#game/sim/state.ts';
import { Store } from './store.ts';

/** The parts of the overlay that can be hidden. */
export interface PracticeDisplays {
  readonly history: boolean;
  readonly frames: boolean;
}

export interface PracticeState extends Readout {
  readonly settings: PracticeSettings;
  readonly displays: PracticeDisplays;
  readonly tapes: readonly (Tape | null)[];
  readonly recording: Tape | null;
}

export class Practice implements Playable {
  readonly characters: readonly [Character, Character];
  readonly hasWalls: boolean;
  readonly store: Store<PracticeState>;
  readonly #session: PracticeSession;

  constructor(
    { fighters, play }: Pick<MatchSetup, 'play'> & { fighters: readonly [string, string] },
    seed: number,
  ) {
    const config = configOf({ fighters: [...fighters], play, roundsToWin: 1, roundSeconds: null });
    this.characters = [characterById(fighters[0]), characterById(fighters[1])];
    this.hasWalls = hasWalls(config.stage);
    this.#session = new PracticeSession(config, seed);
    this.store = new Store({ ...this.#shown(), displays: { history: true, frames: true } });
  }

  get state(): Readonly<FightState> {
    return this.#session.state;
  }

  get config(): FightConfig {
    return this.#session.config;
  }

  /** The dummy makes its own input. */
  play([input]: readonly [Input, Input]): void {
    this.#session.play(input);
    this.#publish();
  }

  /** `held` is what the player holds with the reset button. */
  reset(held: Input = NEUTRAL): void {
    this.#session.reset(held);
    this.#publish();
  }

  change(changes: Partial<PracticeSettings>): void {
    this.#session.change(changes);
    this.#publish();
  }

  display(changes: Partial<PracticeDisplays>): void {
    this.store.update({ displays: { ...this.store.get().displays, ...changes } });
  }

  startRecording(): void {
    this.#session.startRecording();
    this.#publish();
  }

  eraseSlot(): void {
    this.#session.eraseSlot();
    this.#publish();
  }

  #publish(): void {
    this.store.update(this.#shown());
  }

  #shown(): Omit<PracticeState, 'displays'> {
    const { readout, settings, tapes, recording } = this.#session;
    return { ...readout, settings, tapes, recording };
  }
}
