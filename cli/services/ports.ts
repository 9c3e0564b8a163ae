import { type AddressInfo, connect, createServer } from 'node:net';
import { Problem } from '../launcher/problem.js';

export const LOOPBACK = '127.0.0.1';

const USUAL_SITE_PORT = 3000;

/** Listens briefly and returns the port; 0 asks the system for any free one. */
export function freePort(port = 0, host = LOOPBACK): Promise<number> {
  return new Promise((resolve, reject) => {
    const server = createServer().once('error', reject);
    server.listen(port, host, () => {
      const taken = (server.address() as AddressInfo).port;
      server.close(() => resolve(taken));
    });
  });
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
export async function sitePort(host: string, wanted = process.env.PORT): Promise<number> {
  if (wanted && !(/^\d+$/.test(wanted) && Number(wanted) < 65536)) {
    throw new Problem(`PORT must be a number up to 65535, not "${wanted}".`);
  }
  for (let port = wanted ? Number(wanted) : USUAL_SITE_PORT; ; port++) {
    try {
      return await freePort(port, host);
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      if (code !== 'EADDRINUSE') throw new Problem(`Cannot listen on ${host}:${port}: ${message}`);
      if (wanted) throw new Problem(`Port ${port} is in use. Set PORT to another, or unset it.`);
    }
  }
}
