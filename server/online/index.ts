/** Online play on one web server: its socket, with lobbies, presence, signalling and the relay. */
import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer } from 'ws';
import { LARGEST_MESSAGE_BYTES } from '#contracts/online-messages.ts';
import { addressOf, isOwnOrigin, proxyList } from '../address.ts';
import type { Backend } from '../backend.ts';
import { Connection, type Dropped } from './connection.ts';
import { keepBeating, keepReviewing } from './heartbeat.ts';
import { Hub } from './hub.ts';
import { seeOff } from './visitor.ts';

const REPORT_MS = 60_000;

export interface OnlineService {
  /** Frames that were dropped since the start. They are logged once a minute, if they grew. */
  readonly dropped: Readonly<Dropped>;
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
  close(): Promise<void>;
}

export function startOnline(
  backend: Backend,
  databaseUrl: string,
  publicUrl: string,
): OnlineService {
  const { limits } = backend.settings.online;
  const proxies = proxyList(backend.settings.trustedProxies);
  const lifetime = new AbortController();
  const hub = new Hub(backend, databaseUrl, lifetime.signal);
  const beating = Promise.all([keepBeating, keepReviewing].map((it) => it(hub, lifetime.signal)));
  const sockets = new WebSocketServer({ noServer: true, maxPayload: LARGEST_MESSAGE_BYTES });
  const addresses = new Map<Connection, string>();
  const dropped: Dropped = { malformed: 0, oversized: 0, overLimit: 0, outsider: 0 };

  let reported = JSON.stringify(dropped);
  const reporting = setInterval(() => {
    if (reported === JSON.stringify(dropped)) return;
    reported = JSON.stringify(dropped);
    console.warn(`Frames dropped on lobby sockets since the start: ${reported}`);
  }, REPORT_MS);

  const hasRoomFor = (address: string): boolean =>
    addresses.size < limits.connections &&
    [...addresses.values()].filter((it) => it === address).length < limits.connectionsPerAddress;

  return {
    dropped,
    upgrade(request, stream, head) {
      if (!isOwnOrigin(request, publicUrl)) {
        stream.on('error', () => {}).end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n');
        return;
      }
      const address = addressOf(request, proxies);
      sockets.handleUpgrade(request, stream, head, (socket) => {
        if (!hasRoomFor(address)) {
          // A page cannot read why a handshake failed, so it is told on the socket.
          seeOff(
            socket.on('error', () => {}),
            'full',
          );
          return;
        }
        const caller = { address, cookie: request.headers.cookie };
        const connection = new Connection(socket, caller, { hub, publicUrl, dropped });
        addresses.set(connection, address);
        socket.on('close', () => addresses.delete(connection));
      });
    },
    async close() {
      clearInterval(reporting);
      lifetime.abort();
      const connections = [...addresses.keys()];
      for (const socket of sockets.clients) socket.terminate();
      sockets.close();
      await once(sockets, 'close');
      await Promise.all([beating, ...connections.map(({ done }) => done)]);
    },
  };
}
