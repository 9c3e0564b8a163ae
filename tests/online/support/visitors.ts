/** Web servers with only the lobbies' socket, and visitors who speak its protocol. */
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { SOCKET_PATH, serverMessage } from '#contracts/online-messages.ts';
import { onlineSettings } from '#contracts/online-settings.ts';
import { edition } from '#game/match/online.ts';
import { startOnline } from '#server/online/index.ts';

export const PUBLIC_URL = 'https://fight.example';

/** It lasts as long as the test. */
export async function webServer({ backend, where }, online = {}) {
  const settings = { ...backend.settings, online: onlineSettings.parse(online) };
  const service = startOnline({ ...backend, settings }, where.DATABASE_URL, PUBLIC_URL);
  const server = createServer().on('upgrade', service.upgrade);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  let closing = null;
  const close = () => {
    server.close();
    closing ??= service.close();
    return closing;
  };
  onTestFinished(close);
  const url = `ws://127.0.0.1:${server.address().port}${SOCKET_PATH}`;
  return { url, dropped: service.dropped, close };
}

export async function connect(
  server,
  name,
  { token = randomBytes(16).toString('hex'), headers = {}, hello = {}, ...choices } = {},
) {
  const socket = new WebSocket(server.url, { headers });
  const unread = [];
  const visitor = {
    socket,
    token,
    id: '',
    lobby: null,
    hall: null,
    packets: [],
    unread,
    send: (message) => socket.send(JSON.stringify(message)),
    /** Takes the oldest of that type. */
    async next(type) {
      await until(() => unread.some((it) => it.type === type)).toBe(true);
      return unread.splice(
        unread.findIndex((it) => it.type === type),
        1,
      )[0];
    },
    async refusal(message) {
      visitor.send(message);
      return (await visitor.next('refused')).message;
    },
    async enter(message) {
      const before = visitor.lobby?.code;
      visitor.send(message);
      await until(() => visitor.lobby?.code).not.toBe(before);
      return visitor.lobby.code;
    },
  };
  socket.on('message', (data, isBinary) => {
    if (isBinary) return visitor.packets.push([...data]);
    const message = serverMessage.parse(JSON.parse(data));
    if (message.type === 'welcome') visitor.id = message.id;
    if (message.type in visitor) visitor[message.type] = message[message.type];
    else unread.push(message);
  });
  await once(socket, 'open');
  const profile = { name, fighter: 'boxer', side: null, hidesAddress: false, ...choices };
  visitor.send({ type: 'hello', edition: edition(), token, profile, ...hello });
  const pinging = setInterval(() => visitor.send({ type: 'ping' }), 1000);
  socket.on('close', () => clearInterval(pinging));
  return visitor;
}

export async function visit(server, name, options = {}) {
  const visitor = await connect(server, name, options);
  await visitor.next('welcome');
  return visitor;
}

export const until = (read) => expect.poll(read, { timeout: 30_000, interval: 20 });

export const CREATE = { type: 'create', isPublic: false, arena: 'dorm' };

/** The two have a lobby, and its first match has begun. */
export async function meet(host, guest) {
  const code = await host.enter(CREATE);
  await guest.enter({ type: 'join', code });
  for (const player of [host, guest]) player.send({ type: 'stand', standing: { isReady: true } });
  await until(() => host.lobby.match && guest.lobby.match).toBeTruthy();
  for (const player of [host, guest]) player.send({ type: 'prepared', match: 1, terms: 'same' });
  await until(() => host.lobby.match.hasBegun && guest.lobby.match.hasBegun).toBe(true);
  return code;
}
