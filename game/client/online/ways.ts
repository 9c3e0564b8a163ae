/** The transports that a player of a match may use, and the lobby's share in opening them. */
import type { LobbyMatch } from '#contracts/lobby.ts';
import type { FromServer, ServerMessage, Signal } from '#contracts/online-messages.ts';
import type { Way } from '#game/net/link.ts';
import { direct } from '#game/net/transports/direct.ts';
import { Inbox } from '#game/net/transports/inbox.ts';
import { liveKit } from '#game/net/transports/livekit.ts';
import { relay } from '#game/net/transports/relay.ts';
import type { LobbySocket } from './socket.ts';

export const MOST_SIGNALS = 100;

export class Ways {
  /** The best first. */
  readonly all: Way[] = [];
  readonly #socket: LobbySocket;
  readonly #match: number;
  readonly #signals = new Inbox<Signal>(MOST_SIGNALS);
  /** Null once it has been answered. */
  #grant: ((access: FromServer<'access'> | string) => void) | null = null;

  constructor(socket: LobbySocket, match: LobbyMatch, offers: boolean, hasLiveKit: boolean) {
    this.#socket = socket;
    this.#match = match.number;
    const granted = new Promise<FromServer<'access'> | string>((resolve) => {
      this.#grant = resolve;
    });
    const access = async <Kind extends 'ice' | 'liveKit'>(kind: Kind) => {
      const answer = await granted;
      if (typeof answer === 'string') throw new Error(answer);
      const wanted = answer[kind];
      if (!wanted) throw new Error('The site does not offer it.');
      return wanted;
    };
    if (!match.hidesAddresses) {
      const send = (signal: Signal): void =>
        socket.send({ type: 'signal', match: match.number, signal });
      const signalling = { offers, inbox: this.#signals, send, access: () => access('ice') };
      this.all.push({ name: 'direct', open: direct(signalling) });
    }
    if (hasLiveKit) {
      this.all.push({ name: 'livekit', open: liveKit(() => access('liveKit')), isStandby: true });
    }
    this.all.push({ name: 'relay', open: relay(socket) });
    this.#ask();
  }

  hear(message: ServerMessage): void {
    if (message.type === 'welcome') this.#ask();
    if (message.type === 'refused' && message.request === 'access') this.#answer(message.message);
    if (!('match' in message) || message.match !== this.#match) return;
    if (message.type === 'access') this.#answer(message);
    if (message.type === 'signal') this.#signals.put(message.signal);
  }

  #ask(): void {
    if (this.#grant) this.#socket.send({ type: 'access', match: this.#match });
  }

  #answer(access: FromServer<'access'> | string): void {
    this.#grant?.(access);
    this.#grant = null;
  }
}
