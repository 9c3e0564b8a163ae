/** Plays ahead on a guess of the other player's inputs, and plays again when it was wrong. */
import { Ledger } from './ledger.ts';
import { type Input, NO_INPUT, otherPlayer, type Player, type PureGame } from './pure-game.ts';
import { Ring } from './ring.ts';

/** The most ticks that are played on a guess. */
export const PREDICTION_WINDOW = 15;
export const USUAL_INPUT_DELAY = 3;
export const LONGEST_INPUT_DELAY = 8;
/** More than a rewind needs, for whoever shows the states. */
export const KEPT_STATES = 64;

interface Moment<State> {
  readonly state: State;
  /** The other player's input that led to it. */
  readonly assumed: Input;
}

export class Rollback<State> {
  readonly player: Player;
  /** It plays each confirmed tick once more, by itself. That is a sync test which is always on. */
  readonly confirmed: Ledger<State>;
  /** How many have been played, guessed ones included. */
  tick = 0;
  /** Ticks that have been played again, in all. */
  replayed = 0;
  /** The first tick at which the same inputs gave two states: the game is not pure. */
  impureAt: number | null = null;
  readonly #game: PureGame<State>;
  readonly #moments = new Ring<Moment<State>>(KEPT_STATES);

  /** An input takes effect `delay` ticks after it is given. The two players' delays may differ. */
  constructor(game: PureGame<State>, player: Player, delay: number = USUAL_INPUT_DELAY) {
    if (!Number.isInteger(delay) || delay < 0 || delay > LONGEST_INPUT_DELAY) {
      throw new RangeError(`The input delay is from 0 to ${LONGEST_INPUT_DELAY} ticks.`);
    }
    this.#game = game;
    this.player = player;
    this.confirmed = new Ledger(game);
    this.confirmed.enter(player, 0, new Array(delay).fill(NO_INPUT));
    this.#moments.set(0, { state: game.start, assumed: NO_INPUT });
  }

  get own(): readonly Input[] {
    return this.confirmed.inputs[this.player];
  }

  get remote(): readonly Input[] {
    return this.confirmed.inputs[otherPlayer(this.player)];
  }

  /** Ticks played on a guess. Below zero when the other's inputs come early. */
  get depth(): number {
    return this.tick - this.remote.length;
  }

  get isWindowFull(): boolean {
    return this.depth >= PREDICTION_WINDOW;
  }

  stateAt(tick: number): State {
    return this.#moments.get(tick).state;
  }

  /** The other player's inputs from tick `first` on. `settle` acts on them. */
  hear(first: number, inputs: readonly Input[]): void {
    this.confirmed.enter(otherPlayer(this.player), first, inputs);
  }

  advance(input: Input): void {
    if (this.isWindowFull) throw new RangeError('The prediction window is full.');
    this.confirmed.enter(this.player, this.own.length, [input]);
    this.#play(this.tick++);
    this.settle();
  }

  /** Rewinds to the first wrong guess, plays on from there, and confirms what it can. */
  settle(): void {
    const { confirmed } = this;
    let tick = confirmed.tick;
    while (tick < this.tick && this.#moments.get(tick + 1).assumed === this.#remoteAt(tick)) tick++;
    this.replayed += this.tick - tick;
    while (tick < this.tick) this.#play(tick++);

    while (confirmed.tick < this.tick) {
      const previous = confirmed.checksum;
      if (!confirmed.play()) break;
      const own = this.#game.checksum(this.stateAt(confirmed.tick), previous);
      if (own !== confirmed.checksum) this.impureAt ??= confirmed.tick;
    }
  }

  /** The guess is that the other player holds what they held last. */
  #remoteAt(tick: number): Input {
    return this.remote[tick] ?? this.remote.at(-1) ?? NO_INPUT;
  }

  #play(tick: number): void {
    const [own, assumed] = [this.own[tick] as Input, this.#remoteAt(tick)];
    const inputs = this.player === 0 ? ([own, assumed] as const) : ([assumed, own] as const);
    this.#moments.set(tick + 1, { state: this.#game.step(this.stateAt(tick), inputs), assumed });
  }
}
