/** Carries a lobby's news between web servers, on PostgreSQL's notifications. It may lose some. */
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import type { FromServer } from '#contracts/online-messages.ts';
import { newId } from '../ids.ts';

export type News =
  | { readonly kind: 'changed' }
  | { readonly kind: 'message'; readonly to: string; readonly message: FromServer<'signal'> }
  | { readonly kind: 'packet'; readonly to: string; readonly base64: string };

const RETRY_MS = 1000;
/** Statements that wait. Packets behind more than this would only come too late. */
const LONGEST_QUEUE = 200;
/** PostgreSQL's limit. */
const LARGEST_PAYLOAD_BYTES = 7999;

export class Bus {
  readonly #origin = newId();
  readonly #codes = new Set<string>();
  #client: pg.Client | null = null;
  #queue: Promise<unknown> = Promise.resolve();
  #waiting = 0;

  /** Connects, and again whenever it must, until `signal` aborts. A server does not hear itself. */
  constructor(url: string, hear: (code: string, news: News) => void, signal: AbortSignal) {
    void this.#stayConnected(url, hear, signal);
  }

  async follow(code: string): Promise<void> {
    this.#codes.add(code);
    await this.#run(`LISTEN ${pg.escapeIdentifier(code)}`);
  }

  unfollow(code: string): void {
    this.#codes.delete(code);
    void this.#run(`UNLISTEN ${pg.escapeIdentifier(code)}`);
  }

  publish(code: string, news: News): void {
    const payload = JSON.stringify([this.#origin, news]);
    if (Buffer.byteLength(payload) > LARGEST_PAYLOAD_BYTES) return;
    if (news.kind === 'packet' && this.#waiting > LONGEST_QUEUE) return;
    void this.#run('SELECT pg_notify($1, $2)', [code, payload]);
  }

  #run(statement: string, values?: string[]): Promise<unknown> {
    this.#waiting++;
    this.#queue = this.#queue
      .then(() => this.#client?.query(statement, values))
      // Only a broken connection fails these, and that is reported where it is made again.
      .catch(() => {})
      .finally(() => this.#waiting--);
    return this.#queue;
  }

  async #stayConnected(
    url: string,
    hear: (code: string, news: News) => void,
    signal: AbortSignal,
  ): Promise<void> {
    while (!signal.aborted) {
      const client = new pg.Client(url);
      const close = (): void => void client.end();
      const ended = new Promise((resolve, reject) =>
        client.on('end', () => resolve(null)).on('error', reject),
      );
      client.on('notification', ({ channel, payload = '' }) => {
        const [origin, news]: [string, News] = JSON.parse(payload);
        if (origin !== this.#origin) hear(channel, news);
      });
      signal.addEventListener('abort', close);
      try {
        await Promise.all([ended, client.connect().then(() => this.#resume(client))]);
      } catch (error) {
        if (!signal.aborted) console.error(`The lobbies lost the database: ${error}`);
        close();
        await sleep(RETRY_MS);
      }
      this.#client = null;
      signal.removeEventListener('abort', close);
    }
  }

  async #resume(client: pg.Client): Promise<void> {
    await client.query('SET synchronous_commit = off');
    this.#client = client;
    await Promise.all([...this.#codes].map((code) => this.follow(code)));
  }
}
