/** Requests at a fixed rate, whether or not earlier ones have been answered. */
import { once } from 'node:events';
import { Agent, createServer, type IncomingMessage, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

export interface Asked {
  path: string;
  headers: Record<string, string>;
}

const agent = new Agent({ keepAlive: true, timeout: 60_000 });

async function open(url: string, { path, headers }: Asked): Promise<IncomingMessage> {
  const asking = request(url + path, { agent, headers: { 'Accept-Encoding': 'gzip', ...headers } });
  return (await once(asking.end(), 'response'))[0];
}

export async function get(url: string, asked: Asked) {
  const response = await open(url, asked);
  return { status: response.statusCode, body: await buffer(response) };
}

/** A request's time runs from when it was due, so that a server which stalls cannot hide it. */
export async function offer(url: string, another: () => Asked, rate: number, seconds: number) {
  const began = performance.now();
  const answers = [];
  for (let n = 0; n < rate * seconds; n++) {
    const due = began + (1000 * n) / rate;
    const early = due - performance.now();
    if (early > 0) await sleep(early);
    const answer = get(url, another()).then(
      ({ status }) => status === 200,
      () => false,
    );
    answers.push(answer.then((isGood) => ({ isGood, ms: performance.now() - due })));
  }
  const answered = await Promise.all(answers);
  const elapsed = Math.max(seconds, (performance.now() - began) / 1000);
  const times = answered.map(({ ms }) => ms).sort((a, b) => a - b);
  const good = answered.filter(({ isGood }) => isGood).length;
  const at = (share: number) => times[Math.ceil(share * times.length) - 1];
  return {
    perSecond: good / elapsed,
    errors: answered.length - good,
    p50Ms: at(0.5),
    p99Ms: at(0.99),
  };
}

export async function watch(url: string, streams: Asked[]) {
  const responses = await Promise.all(streams.map((stream) => open(url, stream)));
  let events = 0;
  for (const response of responses) {
    response.on('error', () => {});
    response.on('data', (chunk) => {
      events += String(chunk).split('\n\n').length - 1;
    });
  }
  return {
    events: () => events,
    /** Returns how many were refused, or had ended by themselves. */
    close() {
      const broken = responses.filter(({ statusCode, closed }) => statusCode !== 200 || closed);
      for (const response of responses) response.destroy();
      return broken.length;
    },
  };
}

/** Answers everything with the same bytes: what the machine and this client cost by themselves. */
export async function bareServer(body: Buffer) {
  const server = createServer((_, response) => response.end(body));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url, stop: () => server.close().closeAllConnections() };
}
