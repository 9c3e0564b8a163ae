/** Where a replay is, and what the HUD shows there. It needs no browser. */
import { type Cue, CueGate, cuesOf } from '#game/audio/cues.ts';
import { type Clock, TICK_MS } from '#game/match/match.ts';
import type { Track } from '#game/replay/track.ts';
import type { Snapshot } from '#game/sim/snapshot.ts';
import { type Hud, nextHud } from '../hud.ts';

/** The HUD remembers nothing for longer. */
const HUD_MEMORY_TICKS = 72;
/** After a stall or a hidden tab, it goes on from where it was. */
const LONGEST_STEP_MS = 1000;

export class Playhead {
  snapshot: Snapshot;
  hud: Hud;
  speed = 1;
  readonly #track: Track;
  readonly #clock: Clock;
  #cueGate = new CueGate();
  /** With its fraction. */
  #place = 0;
  /** Null while it is paused. */
  #movedAt: number | null = null;

  constructor(track: Track, clock: Clock) {
    this.#track = track;
    this.#clock = clock;
    this.snapshot = track.at(0);
    this.hud = nextHud(null, this.snapshot);
  }

  get isPlaying(): boolean {
    return this.#movedAt !== null;
  }

  /** From the start, if it is at the end. */
  play(): void {
    if (this.snapshot.tick === this.#track.lastTick) this.seek(0);
    this.#movedAt = this.#clock();
  }

  pause(): void {
    this.#movedAt = null;
  }

  seek(wanted: number): void {
    const tick = Math.min(Math.max(Math.round(wanted), 0), this.#track.lastTick);
    this.snapshot = this.#track.at(Math.max(tick - HUD_MEMORY_TICKS, 0));
    this.hud = nextHud(null, this.snapshot);
    this.#runTo(tick);
    this.#place = tick;
    this.#cueGate = new CueGate();
  }

  /** Comes up to the present, and returns the sounds of the way there. */
  advance(): Cue[] {
    if (this.#movedAt === null) return [];
    const now = Math.max(this.#clock(), this.#movedAt);
    const ticks = (this.speed * Math.min(now - this.#movedAt, LONGEST_STEP_MS)) / TICK_MS;
    this.#place = Math.min(this.#place + ticks, this.#track.lastTick);
    this.#movedAt = this.#place < this.#track.lastTick ? now : null;
    return this.#cueGate.admit(this.#runTo(Math.round(this.#place)), this.snapshot.tick);
  }

  #runTo(tick: number): Cue[] {
    const cues: Cue[] = [];
    while (this.snapshot.tick < tick) {
      const before = this.snapshot;
      this.snapshot = this.#track.at(before.tick + 1);
      this.hud = nextHud(this.hud, this.snapshot);
      cues.push(...cuesOf(before, this.snapshot));
    }
    return cues;
  }
}
