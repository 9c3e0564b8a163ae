/** An online match as the engine sees it, once its arena has loaded. It cannot be paused. */
import type { MatchSetup, Replay } from '#contracts/replay.ts';
import type { Cue } from '#game/audio/cues.ts';
import { configOf } from '#game/content/config.ts';
import { type Fight, pureFight, replayOf } from '#game/match/online.ts';
import { Seat } from '#game/match/seat.ts';
import type { Ledger } from '#game/net/ledger.ts';
import type { PureGame } from '#game/net/pure-game.ts';
import { type Input, mirrored, NEUTRAL } from '#game/sim/input.ts';
import type { Snapshot } from '#game/sim/snapshot.ts';
import type { BoutMatch, MatchParts } from '../bout-match.ts';
import type { Hud } from '../hud.ts';
import { Presenter } from './presenter.ts';

/** A player's rollback, or a spectator's playback. */
export interface Course {
  readonly confirmed: Ledger<Fight>;
  stateAt(tick: number): Fight;
}

export class RemoteMatch implements BoutMatch {
  readonly practice = null;
  readonly parts: MatchParts;
  readonly setup: MatchSetup;
  readonly game: PureGame<Fight>;
  readonly #presenter: Presenter;
  readonly #seat: Seat;
  #course: Course | null = null;
  #cues: Cue[] = [];
  #isInAMenu = true;

  constructor(parts: MatchParts) {
    const { bout, play, inventory, held } = parts;
    const { fighters, roundsToWin, roundSeconds } = bout;
    const isMirrored = bout.remote?.isMirrored ?? false;
    this.parts = parts;
    this.setup = { fighters: [...fighters], play, roundsToWin, roundSeconds };
    const config = configOf(this.setup);
    this.game = pureFight(config);
    this.#presenter = new Presenter({ config, inventory, isMirrored }, this.game.start);
    this.#seat = new Seat(() => (isMirrored ? mirrored(held(0)) : held(0)));
  }

  get snapshot(): Snapshot {
    return this.#presenter.snapshot;
  }

  get hud(): Hud {
    return this.#presenter.hud;
  }

  /** This player's, for the tick that ends at `time`. */
  input(time: number): Input {
    return this.#isInAMenu ? NEUTRAL : this.#seat.source(this.game.start, time);
  }

  show(course: Course, tick: number): void {
    this.#course = course;
    this.#cues = this.#presenter.show(tick, (at) => course.stateAt(at));
  }

  hear(time: number): void {
    this.#seat.hear(time);
  }

  resume(): void {
    this.#isInAMenu = false;
    this.#seat.resume();
  }

  pause(): void {
    this.#isInAMenu = true;
  }

  advance(): Cue[] {
    return this.#cues.splice(0);
  }

  replay(): Replay | null {
    return this.#course && replayOf(this.setup, this.#course.confirmed);
  }
}
