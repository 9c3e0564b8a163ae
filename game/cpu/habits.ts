/** Noticing what the opponent keeps doing. */
import { type Move, NO_MOVE } from '#game/sim/moves.ts';
import type { Sighting } from './perception.ts';

/** A habit shows in this many of the latest openers. */
const REMEMBERED_OPENERS = 8;
/** An opponent who has opened with nothing for this many ticks has dropped it. */
const MEMORY_TICKS = 300;
/** After this long, a habit is no longer worth waiting for. */
const DUE_TICKS = 110;

export class Habits {
  readonly #repeatsToNotice: number;
  readonly #openers: Move[] = [];
  readonly #leftUnfinished = new Set<Move>();
  #habit: Move | undefined;
  #ticksSince = 0;
  #lastMove: Move | undefined;
  #lastFrame = 0;

  constructor(repeatsToNotice: number) {
    this.#repeatsToNotice = repeatsToNotice;
  }

  /** Call once a tick. */
  watch({ action, move, seenFrame }: Sighting): void {
    const previous = this.#lastMove;
    const strike = action === 'strike' ? move : undefined;
    const hasChanged = strike !== previous || seenFrame < this.#lastFrame;
    this.#lastMove = strike;
    this.#lastFrame = seenFrame;
    this.#ticksSince++;
    if (!hasChanged) return;

    const isFollowUp = strike !== undefined && strike.after !== NO_MOVE;
    if (previous && isFollowUp) this.#leftUnfinished.delete(previous);
    else if (previous) this.#leftUnfinished.add(previous);
    if (strike && !isFollowUp && strike.stance !== 'grounded') this.#note(strike);
  }

  /** The opener that is likely to come next. */
  get expected(): Move | undefined {
    return this.#ticksSince < MEMORY_TICKS ? this.#habit : undefined;
  }

  get isDue(): boolean {
    return this.#ticksSince < DUE_TICKS;
  }

  /** Whether the opponent stopped at this move the last time, though a string may go on from it. */
  stopsAt(move: Move): boolean {
    return this.#leftUnfinished.has(move);
  }

  #note(opener: Move): void {
    this.#openers.push(opener);
    if (this.#openers.length > REMEMBERED_OPENERS) this.#openers.shift();
    this.#ticksSince = 0;
    // One other move in between does not hide a habit, but two do.
    const lately = this.#openers.slice(-this.#repeatsToNotice - 1);
    const isHabit = (move: Move): boolean =>
      lately.filter((it) => it === move).length >= this.#repeatsToNotice;
    this.#habit = lately.findLast(isHabit);
  }
}
