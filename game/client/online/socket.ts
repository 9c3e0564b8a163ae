/** The line to the site's lobbies. It notices a dead connection, and makes a new one. */
import {
  type ClientMessage,
  HEARTBEAT_MS,
  type ServerMessage,
  SOCKET_PATH,
  serverMessage,
} from '#contracts/online-messages.ts';
import type { PacketSocket } from '#game/net/transports/relay.ts';
import { LONGEST_BACKLOG } from '#game/net/transports/transport.ts';

/** Counted in beats, so that a page which was busy does not blame the line. */
const BEAT_MS = HEARTBEAT_MS / 4;
const BEATS = { ping: 4, silent: 16, connecting: 32, knock: 8, urgentKnock: 2 } as const;
const KNOCK_MS = { usual: 8000, urgent: 2000 } as const;

export interface SocketListener {
  /** The first message of each connection. */
  hello(): ClientMessage;
  hear(message: ServerMessage): void;
  lost(): void;
}

export class LobbySocket implements PacketSocket {
  /** A match is waiting, so the site is tried more often. */
  isUrgent = false;
  readonly #listener: SocketListener;
  readonly #signal: AbortSignal;
  #socket: WebSocket | null = null;
  #receivePacket: ((packet: Uint8Array) => void) | null = null;
  #beatAt = 0;
  #beats = 0;
  /** Since anything was heard, or the socket was made or lost. */
  #quietBeats = 0;

  constructor(listener: SocketListener, signal: AbortSignal) {
    this.#listener = listener;
    this.#signal = signal;
    signal.addEventListener('abort', () => this.#drop());
    this.#connect();
  }

  /** It is lost if there is no connection. */
  send(message: ClientMessage): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  sendPacket(packet: Uint8Array<ArrayBuffer>): void {
    const socket = this.#socket;
    if (socket?.readyState === WebSocket.OPEN && socket.bufferedAmount < LONGEST_BACKLOG) {
      socket.send(packet);
    }
  }

  onPacket(receive: (packet: Uint8Array) => void, signal: AbortSignal): void {
    this.#receivePacket = receive;
    signal.addEventListener('abort', () => {
      if (this.#receivePacket === receive) this.#receivePacket = null;
    });
  }

  /** Call it often. */
  update(now: number): void {
    if (this.#signal.aborted || now - this.#beatAt < BEAT_MS) return;
    this.#beatAt = now;
    this.#quietBeats++;
    if (++this.#beats % BEATS.ping === 0) this.send({ type: 'ping' });
    if (!this.#socket) {
      if (this.#quietBeats % (this.isUrgent ? BEATS.urgentKnock : BEATS.knock) === 1) this.#knock();
      return;
    }
    const patience = this.#socket.readyState === WebSocket.OPEN ? BEATS.silent : BEATS.connecting;
    if (this.#quietBeats > patience) this.#lose();
  }

  /** Browsers hold a new socket back for seconds after many have failed, so a request goes first. */
  #knock(): void {
    const signal = AbortSignal.timeout(this.isUrgent ? KNOCK_MS.urgent : KNOCK_MS.usual);
    fetch('/api/health', { signal, cache: 'no-store' }).then(
      ({ ok }) => ok && !this.#socket && !this.#signal.aborted && this.#connect(),
      () => {},
    );
  }

  #connect(): void {
    const socket = new WebSocket(location.origin.replace(/^http/, 'ws') + SOCKET_PATH);
    this.#socket = socket;
    this.#quietBeats = 0;
    socket.binaryType = 'arraybuffer';
    socket.onopen = () => {
      this.#quietBeats = 0;
      this.send(this.#listener.hello());
    };
    socket.onclose = () => this.#lose();
    socket.onmessage = ({ data }: MessageEvent<string | ArrayBuffer>) => {
      this.#quietBeats = 0;
      if (typeof data !== 'string') return this.#receivePacket?.(new Uint8Array(data));
      const { data: message } = serverMessage.safeParse(JSON.parse(data));
      if (message) this.#listener.hear(message);
    };
  }

  #lose(): void {
    this.#drop();
    this.#quietBeats = 0;
    this.#listener.lost();
  }

  #drop(): void {
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onclose: null, onmessage: null }).close();
    this.#socket = null;
  }
}
