/** The match as far as it is certain: both players' inputs, and the states that follow from them. */
import type { Input, PureGame } from './pure-game.ts';

export class Ledger<State> {
  /** By player. Either may be ahead of the other, and of `tick`. */
  readonly inputs: readonly [Input[], Input[]] = [[], []];
  /** By tick, from the start's. */
  readonly checksums: number[];
  state: State;
  readonly #game: PureGame<State>;

  constructor(game: PureGame<State>) {
    this.#game = game;
    this.state = game.start;
    this.checksums = [game.checksum(game.start, undefined)];
  }

  /** How many have been played. */
  get tick(): number {
    return this.checksums.length - 1;
  }

  get checksum(): number {
    return this.checksums[this.tick] as number;
  }

  get isOver(): boolean {
    return this.#game.isOver(this.state);
  }

  /** Takes those that are new, unless they would leave a gap. */
  enter(player: 0 | 1, first: number, inputs: readonly Input[]): void {
    const known = this.inputs[player];
    if (first <= known.length) known.push(...inputs.slice(known.length - first));
  }

  /** Plays the next tick, if there is one and both its inputs are in. */
  play(): boolean {
    const [first, second] = [this.inputs[0][this.tick], this.inputs[1][this.tick]];
    if (first === undefined || second === undefined || this.isOver) return false;
    this.state = this.#game.step(this.state, [first, second]);
    this.checksums.push(this.#game.checksum(this.state, this.checksum));
    return true;
  }
}
