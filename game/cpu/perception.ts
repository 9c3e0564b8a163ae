/** What the CPU knows of its opponent: what the screen showed, a reaction time ago. */
const heightAfter = (b: { y: number; lift: number }, t: number): number =>
  b.y + b.lift * t - t * (t - 1);

import { type Kit, type Move, moveOf } from '#game/sim/moves.ts';
import type { Action, Fighter } from '#game/sim/state.ts';

/** The opponent as last seen, carried forward to now as a player would. It holds no inputs. */
export interface Sighting {
  readonly x: number;
  readonly z: number;
  readonly action: Action;
  readonly move: Move | undefined;
  /** The frame that the action has reached by now, and how many are left; below 0 it is over. */
  readonly frame: number;
  readonly framesLeft: number;
  /** Hits that it has taken since it was launched. */
  readonly juggleHits: number;
  /** The height of an airborne opponent, some ticks from now. */
  heightIn(ticks: number): number;
}

type Glimpse = Pick<
  Fighter,
  'x' | 'y' | 'z' | 'lift' | 'action' | 'move' | 'frame' | 'duration' | 'juggleHits'
> & {
  readonly frozen: boolean;
};

export class Perception {
  readonly #kit: Kit;
  readonly #reaction: number;
  readonly #glimpses: Glimpse[] = [];

  constructor(opponentKit: Kit, reaction: number) {
    this.#kit = opponentKit;
    this.#reaction = reaction;
  }

  /** Call once a tick. `frozen` is true if hit-stop will hold the coming tick still. */
  look(opponent: Readonly<Fighter>, frozen: boolean): Sighting {
    const { x, y, z, lift, action, move, frame, duration, juggleHits } = opponent;
    const latest = { x, y, z, lift, action, move, frame, duration, juggleHits, frozen };
    this.#glimpses.push(latest);
    if (this.#glimpses.length > this.#reaction + 1) this.#glimpses.shift();

    const seen = this.#glimpses[0] ?? latest;
    const since = this.#glimpses.filter((it) => it !== latest && !it.frozen).length;
    return {
      x: seen.x,
      z: seen.z,
      action: seen.action,
      move: moveOf(seen, this.#kit),
      frame: seen.frame + since,
      framesLeft: seen.duration - seen.frame - since,
      juggleHits: seen.juggleHits,
      heightIn: (ticks) => heightAfter(seen, since + ticks),
    };
  }
}
