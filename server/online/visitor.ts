/** One browser's socket, once it has said who it is. */
import { createHash } from 'node:crypto';
import type { WebSocket } from 'ws';
import type { Session } from '#contracts/account.ts';
import type { Skin } from '#contracts/fighter.ts';
import { type Bearing, type Profile, sideIn } from '#contracts/lobby.ts';
import type { FromClient, FromServer, ServerMessage } from '#contracts/online-messages.ts';
import type { StoredLobby } from '#contracts/stored-lobby.ts';
import { ROSTER } from '#game/content/roster.ts';
import type { Backend } from '../backend.ts';
import { findSkin } from '../fighters/catalogue.ts';
import { newId } from '../ids.ts';
import { sessionOfCookies } from '../web/session-cookie.ts';
import { seenBy } from './lobby/loans.ts';
import type { Presence } from './presence.ts';

/** Bytes that wait to be sent: beyond the first, packets are lost, and beyond the second, the line. */
const BACKLOG = { packets: 16_000, most: 1_000_000 } as const;
/** A page that says nothing for this long in the middle of a fight is frozen. */
const FROZEN_MS = 3000;

/** From the request that opened a socket. */
export interface Caller {
  readonly address: string;
  readonly cookie: string | undefined;
}

export class Visitor {
  /** Others learn it, but nothing of the token. */
  readonly id: string;
  readonly connection = newId();
  readonly address: string;
  /** As they last heard of it. */
  lobby: StoredLobby | null = null;
  /** If they are signed in. It is checked at each use. */
  session: Session | null = null;
  /** Their presence is on record. */
  isWelcome = false;
  heardAt = performance.now();
  #profile: Bearing;
  /** What they last said. */
  #wish: Profile;
  readonly #cookie: string | undefined;
  readonly #socket: WebSocket;

  constructor(socket: WebSocket, caller: Caller, { token, profile }: FromClient<'hello'>) {
    this.id = createHash('sha256').update(token).digest('hex').slice(0, 20);
    this.address = caller.address;
    this.#cookie = caller.cookie;
    this.#socket = socket;
    this.#wish = profile;
    this.#profile = bearingOf(profile, null);
  }

  get profile(): Bearing {
    return this.#profile;
  }

  /** Of the custom fighter that they have picked, private or not. */
  get skinId(): string | null {
    return this.#wish.skinId ?? null;
  }

  async identify(): Promise<void> {
    this.session = await sessionOfCookies(this.#cookie);
  }

  /** Looks the skin up as a stranger would. A private one is only seen once it is lent. */
  async dress(backend: Backend, profile: Profile = this.#wish): Promise<void> {
    const skin = profile.skinId ? await findSkin(backend, null, profile.skinId) : null;
    this.#wish = profile;
    this.#profile = bearingOf(profile, skin);
  }

  /** The other player, while this one has a match. */
  get opponentId(): string | null {
    const match = this.lobby?.match ?? null;
    const side = sideIn(match, this.id);
    return match && side !== null ? match.players[side === 0 ? 1 : 0].id : null;
  }

  get isFrozen(): boolean {
    const isFighting = this.opponentId !== null && this.lobby?.match?.hasBegun === true;
    return isFighting && performance.now() - this.heardAt > FROZEN_MS;
  }

  get presence(): Presence {
    const { id, connection, lobby } = this;
    const activity = this.opponentId ? 'match' : lobby ? 'lobby' : 'menu';
    return { id, connection, name: this.#profile.name, activity, code: lobby?.code ?? null };
  }

  show(lobby: StoredLobby): void {
    this.lobby = lobby;
    this.#send({ type: 'lobby', lobby: seenBy(lobby, this.id) });
  }

  /** A lobby holds secrets, and so goes through `show`. */
  tell(message: Exclude<ServerMessage, FromServer<'lobby'>>): void {
    this.#send(message);
  }

  #send(message: ServerMessage): void {
    if (this.#socket.bufferedAmount > BACKLOG.most) this.#socket.terminate();
    else this.#socket.send(JSON.stringify(message));
  }

  pass(packet: Uint8Array): void {
    if (this.#socket.bufferedAmount < BACKLOG.packets) this.#socket.send(packet);
  }

  seeOff(why: FromServer<'farewell'>['why']): void {
    seeOff(this.#socket, why);
  }
}

export function seeOff(socket: WebSocket, why: FromServer<'farewell'>['why']): void {
  socket.send(JSON.stringify({ type: 'farewell', why } satisfies ServerMessage));
  socket.close();
}

function bearingOf({ skinId: _, ...profile }: Profile, skin: Skin | null): Bearing {
  const base = skin?.base ?? profile.fighter;
  return { ...profile, skin, fighter: (ROSTER.find(({ id }) => id === base) ?? ROSTER[0]).id };
}
