/** This web server's visitors, and the lobbies that they are in. The database has the last word. */
import { isDeepStrictEqual } from 'node:util';
import type { FromServer } from '#contracts/online-messages.ts';
import type { StoredLobby } from '#contracts/stored-lobby.ts';
import type { Backend } from '../backend.ts';
import { Bus, type News } from './bus.ts';
import { changeLobby, readLobbies } from './lobbies.ts';
import { passTime } from './lobby/upkeep.ts';
import { presentAmong } from './presence.ts';
import type { Visitor } from './visitor.ts';

export class Hub {
  readonly backend: Backend;
  /** By their ids. */
  readonly visitors = new Map<string, Visitor>();
  readonly #bus: Bus;
  /** By the codes of their lobbies. */
  readonly #inside = new Map<string, Set<Visitor>>();

  constructor(backend: Backend, databaseUrl: string, signal: AbortSignal) {
    this.backend = backend;
    this.#bus = new Bus(databaseUrl, (code, news) => this.#hear(code, news), signal);
  }

  /** From now on the visitor hears of this lobby, which they are a member of. */
  async enter(visitor: Visitor, lobby: StoredLobby): Promise<void> {
    const { code } = lobby;
    this.exit(visitor);
    this.#inside.set(code, (this.#inside.get(code) ?? new Set<Visitor>()).add(visitor));
    visitor.show(lobby);
    await this.#bus.follow(code);
    this.#bus.publish(code, { kind: 'changed' });
    await this.#reload([code]);
  }

  /** They hear no more of it, though they may still be a member. */
  exit(visitor: Visitor): void {
    const code = visitor.lobby?.code ?? '';
    const inside = this.#inside.get(code);
    visitor.lobby = null;
    if (!inside?.delete(visitor) || inside.size > 0) return;
    this.#inside.delete(code);
    this.#bus.unfollow(code);
  }

  /** Tells all its members, wherever they are. Null if there is no such lobby. */
  async change(
    code: string,
    change: (lobby: StoredLobby, now: number) => void,
  ): Promise<StoredLobby | null> {
    const lobby = await changeLobby(this.backend, code, change);
    if (lobby) this.#show(lobby);
    this.#bus.publish(code, { kind: 'changed' });
    return lobby;
  }

  signal(from: Visitor, message: FromServer<'signal'>): void {
    this.#toOpponent(from, (to) => ({ kind: 'message', to, message }));
  }

  relay(from: Visitor, packet: Buffer): void {
    this.#toOpponent(from, (to) => ({ kind: 'packet', to, base64: packet.toString('base64') }));
  }

  /** Applies the deadlines, and makes up for any news that was lost. */
  async passTime(): Promise<void> {
    const lobbies = await this.#reload([...this.#inside.keys()]);
    const idsIn = ({ members }: StoredLobby): string[] => members.map(({ id }) => id);
    const present = await presentAmong(this.backend, lobbies.flatMap(idsIn));
    for (const lobby of lobbies) {
      const later = structuredClone(lobby);
      passTime(later, present, Date.now());
      if (isDeepStrictEqual(later, lobby)) continue;
      await this.change(lobby.code, (current, now) => {
        // Otherwise who is present may have changed too, and the next beat will see to it.
        if (current.revision === lobby.revision) passTime(current, present, now);
      });
    }
  }

  #toOpponent(from: Visitor, newsFor: (to: string) => News): void {
    const { lobby, opponentId } = from;
    if (!lobby || !opponentId) return;
    const news = newsFor(opponentId);
    const here = this.visitors.get(opponentId);
    if (here) this.#hear(lobby.code, news);
    // A socket that has gone quiet may be dead, and its visitor back on another server.
    if (!here || here.isFrozen) this.#bus.publish(lobby.code, news);
  }

  #hear(code: string, news: News): void {
    if (news.kind === 'changed') {
      this.#reload([code]).catch((error) => console.error('A lobby could not be read:', error));
      return;
    }
    const visitor = this.visitors.get(news.to);
    if (visitor?.lobby?.code !== code) return;
    if (news.kind === 'message') visitor.tell(news.message);
    else visitor.pass(Buffer.from(news.base64, 'base64'));
  }

  async #reload(codes: readonly string[]): Promise<StoredLobby[]> {
    if (codes.length === 0) return [];
    const lobbies = await readLobbies(this.backend, codes);
    for (const lobby of lobbies) this.#show(lobby);
    const open = new Set(lobbies.map(({ code }) => code));
    for (const code of codes.filter((it) => !open.has(it))) {
      for (const visitor of this.#inside.get(code) ?? []) this.#turnOut(visitor);
    }
    return lobbies;
  }

  #show(lobby: StoredLobby): void {
    for (const visitor of this.#inside.get(lobby.code) ?? []) {
      if (lobby.revision <= (visitor.lobby?.revision ?? -1)) continue;
      if (lobby.members.some(({ id }) => id === visitor.id)) visitor.show(lobby);
      else this.#turnOut(visitor);
    }
  }

  #turnOut(visitor: Visitor): void {
    this.exit(visitor);
    visitor.tell({ type: 'outside' });
  }
}
