/** One stay online: it keeps the store as the site has it, and the site as the player has chosen. */
import { type Lobby, sideIn } from '#contracts/lobby.ts';
import type { ClientMessage, ServerMessage } from '#contracts/online-messages.ts';
import { edition } from '#game/match/online.ts';
import type { Flow } from '../flow.ts';
import { boutOn, type GameState } from '../screens.ts';
import type { Store } from '../store.ts';
import { Engagement } from './engagement.ts';
import { profileOf, visitorToken } from './identity.ts';
import { Player } from './player.ts';
import { LobbySocket } from './socket.ts';
import type { Errand, OnlineState, Stoppage } from './state.ts';
import { MOST_SIGNALS } from './ways.ts';

const STATUS_MS = 250;
/** Without the site: before it ever answered, and afterwards. */
const PATIENCE_MS = { connecting: 10_000, reconnecting: 45_000 } as const;
/** The other requests are the page's own, and are only refused when they come too late. */
const ASKED_BY_HAND = ['create', 'join', 'quick', 'rule', 'lend'];
const CLOSED = 'The lobby has closed, or you were away from it for too long.';

export interface VisitParts {
  readonly store: Store<OnlineState>;
  readonly game: Store<GameState>;
  readonly flow: Flow;
  /** Gets the attention of a player who may be in another tab. */
  summon(why: string): void;
}

export class Visit {
  readonly socket: LobbySocket;
  engagement: Engagement | null = null;
  readonly #parts: VisitParts;
  readonly #lifetime = new AbortController();
  #offlineSince: number | null = performance.now();
  #statusAt = 0;
  /** The visitor has left, though the site may not know yet, and may still send news. */
  #leftCode: string | null = null;
  #told = { profile: '', loaded: '' };
  /** The other player's, which can outrun the news of their match. */
  #earlySignals: ServerMessage[] = [];

  constructor(parts: VisitParts) {
    this.#parts = parts;
    const listener = {
      hello: () => this.#hello(),
      hear: (message: ServerMessage) => this.#hear(message),
      lost: () => this.#lost(),
    };
    this.socket = new LobbySocket(listener, this.#lifetime.signal);
  }

  /** It is sent now, or as soon as there is a connection. */
  run(errand: Errand): void {
    this.#parts.store.update({ errand, refusal: null });
    if (errand.type !== 'create') this.#leftCode = null;
    if (this.#offlineSince === null) this.socket.send(errand);
  }

  /** Begins to play or to watch the lobby's match. */
  engage(): void {
    const { store, game, flow } = this.#parts;
    const { lobby, welcome } = store.get();
    if (!lobby?.match || !welcome) return;
    this.engagement?.close();
    const around = { game, flow, socket: this.socket, ...welcome };
    this.engagement = new Engagement(around, lobby, lobby.match);
    for (const signal of this.#earlySignals.splice(0)) this.engagement.part.hear(signal);
  }

  /** Call it often. */
  step(now: number): void {
    if (this.#lifetime.signal.aborted) return;
    const { store } = this.#parts;
    const { lobby, connection } = store.get();
    if (lobby) this.engagement?.step(lobby, now);
    this.socket.update(now);
    if (now - this.#statusAt < STATUS_MS) return;
    this.#statusAt = now;

    const part = this.engagement?.isOver === false ? this.engagement.part : null;
    const status = part?.status(now) ?? { line: null, isStarved: false };
    const { line, isStarved } = store.get();
    if (JSON.stringify(status) !== JSON.stringify({ line, isStarved })) store.update(status);
    this.socket.isUrgent = status.line !== null;
    if (this.#offlineSince === null) this.#tellChanges(lobby);
    // A match on a direct link does without the site until it is over.
    else if (part instanceof Player && part.link.route && !part.isFinished)
      this.#offlineSince = now;
    else if (connection === 'connecting' || connection === 'reconnecting') {
      if (now - this.#offlineSince < PATIENCE_MS[connection]) return;
      this.#stop(connection === 'connecting' ? 'unreachable' : 'lost');
    }
  }

  leaveLobby(refusal: string | null): void {
    this.socket.send({ type: 'leave' });
    this.#leftCode = this.#parts.store.get().lobby?.code ?? null;
    this.engagement?.close();
    this.engagement = null;
    this.#parts.store.update({ lobby: null, refusal });
    this.#parts.flow.toHall();
  }

  close(): void {
    this.engagement?.close();
    this.#lifetime.abort();
  }

  #hello(): ClientMessage {
    const profile = profileOf(this.#parts.game.get());
    this.#told = { profile: JSON.stringify(profile), loaded: '' };
    return { type: 'hello', edition: edition(), token: visitorToken(), profile };
  }

  #lost(): void {
    if (this.#offlineSince !== null) return;
    this.#offlineSince = performance.now();
    this.#parts.store.update({ connection: 'reconnecting' });
  }

  #stop(connection: Stoppage): void {
    this.close();
    this.#parts.store.update({ connection, line: null });
    this.#parts.flow.toHall();
  }

  #hear(message: ServerMessage): void {
    const { store } = this.#parts;
    const { lobby, errand } = store.get();
    this.engagement?.part.hear(message);
    switch (message.type) {
      case 'welcome':
        this.#offlineSince = null;
        store.update({ connection: 'open', welcome: message });
        if (lobby && !message.isInside) this.leaveLobby(CLOSED);
        if (errand) this.socket.send(errand);
        break;
      case 'farewell':
        this.#stop(message.why);
        break;
      case 'hall':
        store.update({ hall: message.hall });
        break;
      case 'lobby':
        if (message.lobby.code !== this.#leftCode) this.#follow(message.lobby);
        else if (!errand) this.socket.send({ type: 'leave' });
        break;
      case 'outside':
        if (lobby) this.leaveLobby(CLOSED);
        break;
      case 'refused':
        if (!ASKED_BY_HAND.includes(message.request)) break;
        store.update({ errand: null, refusal: message.message });
        break;
      case 'signal':
        if (message.match <= (this.engagement?.number ?? 0)) break;
        this.#earlySignals = [...this.#earlySignals, message].slice(0, MOST_SIGNALS);
    }
  }

  #follow(lobby: Lobby): void {
    const { store, game, flow, summon } = this.#parts;
    const { lobby: before, welcome } = store.get();
    const { screen, touchOnly } = game.get();
    const isNew = lobby.code !== before?.code;
    store.update({ lobby, errand: null, ...(isNew && { refusal: null }) });
    if (isNew) {
      this.engagement?.close();
      this.engagement = null;
      flow.toLobby(lobby.arena);
      // A phone has nothing to fight with.
      if (touchOnly) this.socket.send({ type: 'stand', standing: { wantsToPlay: false } });
    } else if (lobby.members.length > before.members.length) summon('Somebody has joined');

    const { match } = lobby;
    if (!match || !welcome || match.number === this.engagement?.number) return;
    const side = sideIn(match, welcome.id);
    if (side !== null && match.hasBegun) {
      // The page was reloaded, and the fight went with it.
      this.socket.send({ type: 'report', match: match.number, report: { how: 'conceded' } });
    } else if (side !== null) {
      summon('Your match is starting');
      this.engage();
    } else if (!boutOn(screen)?.isWarmUp) this.engage();
  }

  #tellChanges(lobby: Lobby | null): void {
    const { game, flow } = this.#parts;
    const { picture, arena, screen } = game.get();
    const profile = profileOf(game.get());
    if (JSON.stringify(profile) !== this.#told.profile) {
      this.#told.profile = JSON.stringify(profile);
      this.socket.send({ type: 'profile', profile });
    }
    if (!lobby) return;
    if (arena.url !== lobby.arena.url) {
      if (screen.name === 'lobby') flow.visit(lobby.arena);
      return;
    }
    const share = picture.name === 'loading' ? picture.fraction : Number(picture.name === 'ready');
    const loaded = Math.floor(share * 20) / 20;
    const news = `${lobby.code} ${arena.url} ${loaded}`;
    if (news !== this.#told.loaded) this.socket.send({ type: 'stand', standing: { loaded } });
    this.#told.loaded = news;
  }
}
