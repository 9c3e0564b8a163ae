import { once } from 'node:events';
import { createServer } from 'node:http';
import { type AddressInfo, connect } from 'node:net';
import { Problem } from '../launcher/problem.js';

export const LOOPBACK = '127.0.0.1';

export const USUAL_SITE_PORT = 3000;

export interface HeldPort {
  port: number;
  release(): Promise<void>;
}

/** Keeps a port from other programs, and tells early visitors to wait. 0 asks for any free one. */
async function holdPort(port: number, host: string): Promise<HeldPort> {
  const server = createServer((_, response) => {
    response.writeHead(503, { Refresh: '2' }).end('Splat Fighter is starting.');
  });
  await once(server.listen(port, host), 'listening');
  return {
    port: (server.address() as AddressInfo).port,
    async release() {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}

export async function freePort(): Promise<number> {
  const { port, release } = await holdPort(0, LOOPBACK);
  await release();
  return port;
}

export function isListening(port: number): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect(port, LOOPBACK).once('error', () => resolve(false));
    socket.once('connect', () => {
      socket.destroy();
      resolve(true);
    });
  });
}

/** `PORT` if it is set, else the first free port from the usual one. */
export async function holdSitePort(host: string, wanted = process.env.PORT): Promise<HeldPort> {
  if (wanted && !(/^\d+$/.test(wanted) && Number(wanted) < 65536)) {
    throw new Problem(`PORT must be a number up to 65535, not "${wanted}".`);
  }
  for (let port = wanted ? Number(wanted) : USUAL_SITE_PORT; ; port++) {
    try {
      return await holdPort(port, host);
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      if (code !== 'EADDRINUSE') throw new Problem(`Cannot listen on ${host}:${port}: ${message}`);
      if (wanted) throw new Problem(`Port ${port} is in use. Set PORT to another, or unset it.`);
    }
  }
}
