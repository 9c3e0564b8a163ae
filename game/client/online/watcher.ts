/** A spectator's end of a match. It asks the site for the inputs, so the players never wait. */
import { MOST_FED_INPUTS, type ServerMessage } from '#contracts/online-messages.ts';
import type { Fight } from '#game/match/online.ts';
import { Spectator } from '#game/net/spectator.ts';
import type { Part, Situation } from './part.ts';
import type { LobbySocket } from './socket.ts';
import type { OnlineState } from './state.ts';

const ASKING_MS = 400;
/** The players' last inputs reach the site within this time of the result. */
const STRAGGLING_MS = 1500;
const NOTICEABLE_WAIT_MS = 1000;

export class Watcher implements Part {
  stage: Part['stage'] = 'waiting';
  readonly #socket: LobbySocket;
  readonly #match: number;
  #spectator: Spectator<Fight> | null = null;
  #askedAt = 0;
  #playedAt = 0;
  #endedAt: number | null = null;
  /** Nothing is shown until the past has come, or the fight would start over and then leap. */
  #hasCaughtUp = false;

  constructor(socket: LobbySocket, match: number) {
    this.#socket = socket;
    this.#match = match;
  }

  hear(message: ServerMessage): void {
    if (message.type !== 'feed' || message.match !== this.#match) return;
    for (const side of [0, 1] as const) {
      this.#spectator?.confirmed.enter(side, message.first[side], message.inputs[side]);
    }
    this.#hasCaughtUp ||= message.inputs.every(({ length }) => length < MOST_FED_INPUTS);
  }

  step({ now, match, isPrepared, hasBegun, hasEnded }: Situation): void {
    if (hasEnded) this.#endedAt ??= now;
    if (hasEnded && this.stage === 'waiting') this.stage = 'done';
    if (!match || !isPrepared || !hasBegun || this.stage === 'done') return;
    this.#spectator ??= new Spectator(match.game);
    const spectator = this.#spectator;
    const { inputs, tick } = spectator.confirmed;
    if (now - this.#askedAt > ASKING_MS) {
      this.#askedAt = now;
      const first: [number, number] = [inputs[0].length, inputs[1].length];
      this.#socket.send({ type: 'watch', match: this.#match, first });
    }
    if (!this.#hasCaughtUp) return;
    spectator.isComplete = hasEnded;
    spectator.update(now);
    if (spectator.confirmed.tick > tick) {
      this.#playedAt = now;
      this.stage = 'running';
    }
    match.show(spectator, spectator.confirmed.tick);
    const hasAll = spectator.confirmed.isOver || now - (this.#endedAt ?? now) > STRAGGLING_MS;
    if (hasEnded && hasAll && spectator.inHand === 0) this.stage = 'done';
  }

  status(now: number): Pick<OnlineState, 'line' | 'isStarved'> {
    const isStarved = this.stage === 'running' && now - this.#playedAt > NOTICEABLE_WAIT_MS;
    return { line: null, isStarved };
  }
}
