/** A match on this computer: a person against the CPU, a friend, a dummy or the clock. */

import type { Replay } from '#contracts/replay.ts';
import { type Cue, CueGate, cuesOf } from '#game/audio/cues.ts';
import { Cpu } from '#game/cpu/cpu.ts';
import { type InputSource, Match, type Playable } from '#game/match/match.ts';
import { Seat } from '#game/match/seat.ts';
import { Recording } from '#game/replay/recording.ts';
import { eachTick } from '#game/replay/verify.ts';
import { NEUTRAL } from '#game/sim/input.ts';
import type { Side, Snapshot } from '#game/sim/snapshot.ts';
import { opponentOf } from '#game/sim/state.ts';
import type { BoutMatch, MatchParts } from './bout-match.ts';
import { type Hud, nextHud } from './hud.ts';
import { Practice } from './practice.ts';

export class LocalMatch implements BoutMatch {
  readonly parts: MatchParts;
  snapshot: Snapshot;
  hud: Hud;
  readonly #playable: Playable;
  readonly #match: Match;
  readonly #seats: Seat[] = [];
  readonly #cueGate = new CueGate();

  /** A new match is paused. */
  constructor(parts: MatchParts, seed: number) {
    const { bout, play, clock } = parts;
    const { mode, roundsToWin, roundSeconds } = bout;
    const fighters: [string, string] = [...bout.fighters];
    this.parts = parts;
    this.#playable =
      parts.solo?.begin(play) ??
      (mode === 'practice'
        ? new Practice({ fighters, play }, seed)
        : new Recording({ fighters, play, roundsToWin, roundSeconds }));
    const { from } = bout;
    for (const inputs of from ? eachTick(from.log).take(from.tick) : [])
      this.#playable.play(inputs);
    const side = from?.side ?? 0;
    const [own, other] = [this.#seat(side), this.#opponent(opponentOf(side), seed)];
    this.#match = new Match(this.#playable, side === 0 ? [own, other] : [other, own], clock);
    this.snapshot = this.#match.snapshot();
    this.hud = nextHud(null, this.snapshot, parts.inventory);
  }

  get practice(): Practice | null {
    return this.#playable instanceof Practice ? this.#playable : null;
  }

  hear(time: number): void {
    for (const seat of this.#seats) seat.hear(time);
  }

  resume(): void {
    for (const seat of this.#seats) seat.resume();
    this.#match.resume();
  }

  pause(): void {
    this.#match.pause();
  }

  /** Plays the ticks that are due, and returns their sounds. The HUD misses none of them. */
  advance(): Cue[] {
    const cues: Cue[] = [];
    this.#match.advance(() => {
      const before = this.snapshot;
      this.snapshot = this.#match.snapshot();
      this.hud = nextHud(this.hud, this.snapshot, this.parts.inventory);
      cues.push(...cuesOf(before, this.snapshot));
    });
    return this.#cueGate.admit(cues, this.snapshot.tick);
  }

  replay(): Replay | null {
    return this.#playable instanceof Recording ? this.#playable.toReplay() : null;
  }

  #seat(side: Side): InputSource {
    const seat = new Seat(() => this.parts.held(side));
    this.#seats.push(seat);
    return seat.source;
  }

  #opponent(side: Side, seed: number): InputSource {
    const { mode, level } = this.parts.bout;
    if (mode === 'friend') return this.#seat(side);
    // These work their dummies themselves.
    if (mode === 'practice' || this.parts.solo) return () => NEUTRAL;
    const cpu = new Cpu(side, this.#playable.config, level, seed);
    return (state) => cpu.play(state);
  }
}
