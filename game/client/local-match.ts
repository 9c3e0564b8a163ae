/** A match on this computer: a person against the CPU, or two people. */
import type { ArenaPlay } from '#contracts/arena.ts';
import type { Replay } from '#contracts/replay.ts';
import { type Cue, CueGate, cuesOf } from '#game/audio/cues.ts';
import { Cpu } from '#game/cpu/cpu.ts';
import type { Devices } from '#game/input/devices.ts';
import { type Clock, type InputSource, Match } from '#game/match/match.ts';
import { InputTimeline } from '#game/match/timeline.ts';
import { Recording } from '#game/replay/recording.ts';
import { BUTTONS, type Input, inputOf } from '#game/sim/input.ts';
import type { Side, Snapshot } from '#game/sim/snapshot.ts';
import type { Choices } from './choices.ts';

interface Seat {
  readonly side: Side;
  readonly timeline: InputTimeline;
  /** Buttons that were already down in a menu, ignored until they are let go. */
  stale: Input;
}

export class LocalMatch {
  readonly #devices: Devices;
  readonly #recording: Recording;
  readonly #match: Match;
  readonly #seats: Seat[] = [];
  readonly #cueGate = new CueGate();

  constructor(choices: Choices, play: ArenaPlay, devices: Devices, clock: Clock, seed: number) {
    const { fighters, roundsToWin, roundSeconds } = choices;
    this.#devices = devices;
    this.#recording = new Recording({ fighters: [...fighters], play, roundsToWin, roundSeconds });
    const first = this.#seat(0);
    const cpu =
      choices.opponent === 'cpu' && new Cpu(1, this.#recording.config, choices.level, seed);
    const second: InputSource = cpu ? (state) => cpu.play(state) : this.#seat(1);
    this.#match = new Match(this.#recording, [first, second], clock);
  }

  /** Notes what the players hold at `time`. */
  hear(time: number): void {
    for (const seat of this.#seats) {
      const input = this.#held(seat);
      seat.stale &= input;
      seat.timeline.record(time, input & ~seat.stale);
    }
  }

  resume(): void {
    for (const seat of this.#seats) {
      const input = this.#held(seat);
      seat.stale = input & BUTTONS;
      seat.timeline.reset(input & ~BUTTONS);
    }
    this.#match.resume();
  }

  pause(): void {
    this.#match.pause();
  }

  /** Plays the ticks that are due, and returns their sounds. */
  advance(): Cue[] {
    const cues: Cue[] = [];
    let before = this.snapshot();
    this.#match.advance(() => {
      const now = this.snapshot();
      cues.push(...cuesOf(before, now));
      before = now;
    });
    return this.#cueGate.admit(cues, before.tick);
  }

  snapshot(): Snapshot {
    return this.#match.snapshot();
  }

  replay(): Replay {
    return this.#recording.toReplay();
  }

  #seat(side: Side): InputSource {
    const timeline = new InputTimeline();
    this.#seats.push({ side, timeline, stale: 0 });
    return (_, time) => timeline.take(time);
  }

  #held({ side }: Seat): Input {
    return inputOf(this.#devices.held(side, this.#seats.length === 1 ? 1 : 2));
  }
}
