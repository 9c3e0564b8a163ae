/** The web server: Next.js, and on the same port the lobbies' socket, which a route cannot hold. */
import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { parseArgs } from 'node:util';
import next from 'next';
import { deployment } from '#contracts/deployment.ts';
import { SOCKET_PATH } from '#contracts/online-messages.ts';
import { openBackend } from '../backend.ts';
import { announceReady, outliveTheLog } from '../log.ts';
import { startOnline } from '../online/index.ts';
import { publicUrl } from '../public-url.ts';
import { gate } from './gate.ts';
import { keptGallery } from './kept-gallery.ts';
import { logged } from './request-log.ts';

outliveTheLog();

const { values } = parseArgs({
  options: {
    host: { type: 'string', default: '127.0.0.1' },
    port: { type: 'string', default: '3000' },
    dev: { type: 'boolean', default: false },
  },
});
const { host, dev } = values;
const port = Number(values.port);

const where = deployment.parse(process.env);
const backend = openBackend(where);
// With a pool of its own, so that a busy gallery does not hold up a lobby.
const online = backend.settings.online.enabled
  ? startOnline(openBackend(where), where.DATABASE_URL, publicUrl())
  : null;

// Next.js listens for upgrades on the server that it is given, so it gets one that has only its own.
const forNext = createServer();
const app = next({ dev, hostname: host, port, httpServer: forNext });
await app.prepare();
const toNext = app.getRequestHandler();
const handle: RequestListener = (request, response) => void toNext(request, response);

const facts = { settings: backend.settings, publicUrl: publicUrl(), isDev: dev };
const server = createServer(logged(gate(facts, dev ? handle : keptGallery(backend, handle))));
server.on('upgrade', (request, socket, head) => {
  if (online && request.url === SOCKET_PATH) online.upgrade(request, socket, head);
  else if (!dev || !forNext.emit('upgrade', request, socket, head)) socket.destroy();
});
await once(server.listen(port, host), 'listening');
announceReady({ port: (server.address() as AddressInfo).port });
