/** Plays a match from inputs that come in batches, a little behind the players. */
import { Ledger } from './ledger.ts';
import type { PureGame } from './pure-game.ts';
import { Ring } from './ring.ts';
import { KEPT_STATES } from './rollback.ts';

/** Seconds in hand before it plays on, and beyond which it skips ahead. */
const RESERVE = 1.25;
const LONGEST_LAG = 4;

export class Spectator<State> {
  readonly confirmed: Ledger<State>;
  /** No more inputs will come, so it plays to the last without a reserve. */
  isComplete = false;
  readonly #ticksPerSecond: number;
  readonly #states = new Ring<State>(KEPT_STATES);
  /** Null while it gathers its reserve. */
  #dueAt: number | null = null;

  constructor(game: PureGame<State>) {
    this.confirmed = new Ledger(game);
    this.#ticksPerSecond = game.ticksPerSecond;
    this.#states.set(0, game.start);
  }

  /** Ticks that it could play now. */
  get inHand(): number {
    const { inputs, tick, isOver } = this.confirmed;
    return isOver ? 0 : Math.min(inputs[0].length, inputs[1].length) - tick;
  }

  stateAt(tick: number): State {
    return this.#states.get(tick);
  }

  update(now: number): void {
    const reserve = RESERVE * this.#ticksPerSecond;
    if (this.inHand > LONGEST_LAG * this.#ticksPerSecond) {
      while (this.inHand > reserve) this.#play();
      this.#dueAt = now;
    }
    if (this.#dueAt === null && this.inHand < reserve && !this.isComplete) return;
    let dueAt = this.#dueAt ?? now;
    for (; dueAt <= now && this.inHand > 0; dueAt += 1000 / this.#ticksPerSecond) this.#play();
    this.#dueAt = dueAt <= now ? null : dueAt;
  }

  #play(): void {
    this.confirmed.play();
    this.#states.set(this.confirmed.tick, this.confirmed.state);
  }
}
