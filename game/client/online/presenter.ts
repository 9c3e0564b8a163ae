/** The snapshot, HUD and sounds of a match whose latest ticks may be played again. */
import { type Cue, CueGate, cuesOf } from '#game/audio/cues.ts';
import type { Fight } from '#game/match/online.ts';
import { Ring } from '#game/net/ring.ts';
import { snapshotOf } from '#game/sim/observe.ts';
import type { Snapshot } from '#game/sim/snapshot.ts';
import { type FightConfig, opponentOf } from '#game/sim/state.ts';
import type { Inventory } from '../furniture.ts';
import { type Hud, nextHud } from '../hud.ts';

/** Ticks. More than any rollback, and few enough that their states are still kept. */
const REACH = 32;

interface Frame {
  readonly state: Fight;
  readonly snapshot: Snapshot;
  /** With the sides as this screen has them. */
  readonly seen: Snapshot;
  readonly hud: Hud;
}

export interface Presentation {
  readonly config: FightConfig;
  readonly inventory: Inventory | undefined;
  readonly isMirrored: boolean;
}

export class Presenter {
  readonly #presentation: Presentation;
  readonly #frames = new Ring<Frame>(2 * REACH);
  readonly #cueGate = new CueGate();
  #shown: Frame;

  constructor(presentation: Presentation, start: Fight) {
    this.#presentation = presentation;
    this.#shown = this.#frameOf(start, null);
  }

  get snapshot(): Snapshot {
    return this.#shown.snapshot;
  }

  get hud(): Hud {
    return this.#shown.hud;
  }

  /** Goes back to the last tick that still stands, so that the HUD keeps nothing of a wrong guess. */
  show(tick: number, stateAt: (tick: number) => Fight): Cue[] {
    const earliest = Math.max(tick - REACH, 0);
    const stands = (at: number): boolean => this.#frames.find(at)?.state === stateAt(at);
    let at = tick;
    while (at > earliest && !stands(at)) at--;
    let frame = stands(at) ? this.#frames.get(at) : this.#frameOf(stateAt(at), null);
    const from = at + 1;
    const cues: Cue[] = [];
    while (at < tick) {
      const before = frame;
      frame = this.#frameOf(stateAt(++at), before.hud);
      cues.push(...cuesOf(before.seen, frame.seen));
    }
    this.#shown = frame;
    return this.#cueGate.admit(cues, tick, from);
  }

  #frameOf(state: Fight, hud: Hud | null): Frame {
    const { config, inventory, isMirrored } = this.#presentation;
    const snapshot = snapshotOf(state, config);
    const seen = isMirrored ? inAMirror(snapshot) : snapshot;
    const frame = { state, snapshot, seen, hud: nextHud(hud, seen, inventory) };
    this.#frames.set(state.tick, frame);
    return frame;
  }
}

/** The second fighter comes first, and left is right. */
function inAMirror(snapshot: Snapshot): Snapshot {
  const { fighters, winner, axisX, axisZ, impacts, props } = snapshot;
  return {
    ...snapshot,
    fighters: [fighters[1], fighters[0]],
    winner: winner === null || winner === 'draw' ? winner : opponentOf(winner),
    axisX: -axisX,
    axisZ: -axisZ,
    impacts: impacts.map((it) => ({ ...it, victim: opponentOf(it.victim) })),
    props: props.map((it) => ({ ...it, by: opponentOf(it.by) })),
  };
}
