/** What the CPU knows of its opponent: what the screen showed, a reaction time ago. */
import { NO_PROP } from '#game/sim/furniture.ts';
import { type Kit, type Move, moveOf, NO_MOVE } from '#game/sim/moves.ts';
import type { Action, Fighter } from '#game/sim/state.ts';

/** The opponent as last seen, carried forward to now as a player would. It holds no inputs. */
export interface Sighting {
  readonly x: number;
  readonly z: number;
  /** How much further a blow will push it. */
  readonly pushback: number;
  readonly action: Action;
  /** A prop, or is picking one up. */
  readonly isHolding: boolean;
  /** The strike that it is in, or the throw that it has hold with. */
  readonly move: Move | undefined;
  /** The frame on which it was seen. */
  readonly seenFrame: number;
  /** The frame that the action has reached by now, and how many are left; below 0 it is over. */
  readonly frame: number;
  readonly framesLeft: number;
}

interface Glimpse {
  readonly opponent: Readonly<Fighter>;
  readonly frames: number;
}

export class Perception {
  readonly #kit: Kit;
  readonly #reaction: number;
  readonly #glimpses: Glimpse[] = [];
  /** Ticks in which the fight has moved. */
  #frames = 0;

  constructor(opponentKit: Kit, reaction: number) {
    this.#kit = opponentKit;
    this.#reaction = reaction;
  }

  /** Call once a tick. `frozen` is true if the coming tick will hold the fight still. */
  look(opponent: Readonly<Fighter>, frozen: boolean): Sighting {
    const latest = { opponent, frames: this.#frames };
    this.#glimpses.push(latest);
    if (this.#glimpses.length > this.#reaction + 1) this.#glimpses.shift();
    if (!frozen) this.#frames++;

    const { opponent: seen, frames } = this.#glimpses[0] ?? latest;
    const frame = seen.frame + latest.frames - frames;
    return {
      x: seen.x,
      z: seen.z,
      pushback: seen.pushback,
      action: seen.action,
      isHolding: seen.holding !== NO_PROP,
      move: seen.grip === NO_MOVE ? moveOf(seen, this.#kit) : this.#kit.moves[seen.grip],
      seenFrame: seen.frame,
      frame,
      framesLeft: seen.duration - frame,
    };
  }
}
