/** Reads one socket: checks and rations what comes in, and has it answered in order. */
import type { WebSocket } from 'ws';
import { type ClientMessage, clientMessage, greeting } from '#contracts/online-messages.ts';
import { edition } from '#game/match/online.ts';
import { LARGEST_PACKET } from '#game/net/packet.ts';
import { Rejection } from '../rejection.ts';
import { Bucket } from './bucket.ts';
import { lose, welcome } from './comings.ts';
import type { Hub } from './hub.ts';
import { answer } from './requests.ts';
import { type Caller, seeOff, Visitor } from './visitor.ts';

const EDITION = edition();
const MESSAGES_PER_SECOND = 20;
/** A line that was blocked delivers seconds' worth at once. */
const BURST_SECONDS = 5;
/** What a relayed packet costs besides its bytes, so that tiny ones are rationed too. */
const FRAME_BYTES = 16;
/** A browser answers pings by itself, also while its page is busy. */
const LIVENESS = { pingMs: 2000, mostUnanswered: 4 } as const;
const GREETING_MS = 30_000;

export type Dropped = Record<'malformed' | 'oversized' | 'overLimit' | 'outsider', number>;

export interface Surroundings {
  readonly hub: Hub;
  readonly publicUrl: string;
  readonly dropped: Dropped;
}

export class Connection {
  readonly #socket: WebSocket;
  readonly #caller: Caller;
  readonly #around: Surroundings;
  readonly #messages = new Bucket(MESSAGES_PER_SECOND, BURST_SECONDS);
  readonly #packets: Bucket;
  #visitor: Visitor | null = null;
  #done: Promise<unknown> = Promise.resolve();
  #unanswered = 0;

  constructor(socket: WebSocket, caller: Caller, around: Surroundings) {
    const { hub, dropped } = around;
    this.#socket = socket;
    this.#caller = caller;
    this.#around = around;
    this.#packets = new Bucket(
      hub.backend.settings.online.limits.relayBytesPerSecond,
      BURST_SECONDS,
    );

    const pinging = setInterval(() => {
      if (this.#unanswered++ < LIVENESS.mostUnanswered) socket.ping();
      else socket.terminate();
    }, LIVENESS.pingMs);
    const impatience = setTimeout(() => this.#visitor ?? socket.terminate(), GREETING_MS);
    socket.on('pong', () => {
      this.#unanswered = 0;
    });
    socket.on('message', (data: Buffer, isBinary) => this.#receive(data, isBinary));
    // ws closes the socket itself, for a frame that is too large or breaks the protocol.
    socket.on('error', ({ code }: NodeJS.ErrnoException) => {
      dropped[code === 'WS_ERR_UNSUPPORTED_MESSAGE_LENGTH' ? 'oversized' : 'malformed']++;
    });
    socket.on('close', () => {
      clearInterval(pinging);
      clearTimeout(impatience);
      this.#inTurn('close', (visitor) => lose(hub, visitor));
    });
  }

  /** Resolves once all that has come in so far is dealt with. */
  get done(): Promise<unknown> {
    return this.#done;
  }

  #receive(data: Buffer, isBinary: boolean): void {
    if (this.#visitor) this.#visitor.heardAt = performance.now();
    const fault = isBinary ? this.#relay(data) : this.#read(data);
    if (fault) this.#around.dropped[fault]++;
  }

  #relay(packet: Buffer): keyof Dropped | null {
    // The link puts a byte of its own in front.
    if (packet.length > LARGEST_PACKET + 1) return 'oversized';
    if (!this.#visitor?.opponentId) return 'outsider';
    if (!this.#packets.take(packet.length + FRAME_BYTES)) return 'overLimit';
    this.#around.hub.relay(this.#visitor, packet);
    return null;
  }

  #read(text: Buffer): keyof Dropped | null {
    if (!this.#messages.take(1)) {
      // A message that is lost would leave the page waiting. On a new socket it says all again.
      this.#socket.terminate();
      return 'overLimit';
    }
    const json = parseJson(text);
    if ((greeting.safeParse(json).data?.edition ?? EDITION) !== EDITION) {
      seeOff(this.#socket, 'stale');
      return null;
    }
    const { data: message } = clientMessage.safeParse(json);
    if (!message) return 'malformed';
    return this.#take(message);
  }

  #take(message: ClientMessage): keyof Dropped | null {
    const { hub, publicUrl } = this.#around;
    if (!this.#visitor) {
      if (message.type !== 'hello') return 'outsider';
      this.#visitor = new Visitor(this.#socket, this.#caller, message);
      this.#inTurn(message.type, (visitor) => welcome(hub, visitor, publicUrl));
    } else if (message.type === 'ping') this.#visitor.tell({ type: 'pong' });
    else this.#inTurn(message.type, (visitor) => answer(hub, visitor, message));
    return null;
  }

  #inTurn(request: string, work: (visitor: Visitor) => Promise<unknown>): void {
    const visitor = this.#visitor;
    if (!visitor) return;
    this.#done = this.#done
      .then(() => work(visitor))
      .catch((error: unknown) => {
        if (error instanceof Rejection) {
          visitor.tell({ type: 'refused', request, message: error.message });
          return;
        }
        console.error(`A visitor’s "${request}" failed:`, error);
        this.#socket.close();
      });
  }
}

function parseJson(text: Buffer): unknown {
  try {
    return JSON.parse(text.toString());
  } catch {
    return null;
  }
}
