/** One player's end of a match: the link, the rollback, and what the lobby is told of them. */
import { LONGEST_DROP_MS, type LobbyMatch, type Report } from '#contracts/lobby.ts';
import { MOST_FED_INPUTS, type ServerMessage } from '#contracts/online-messages.ts';
import { type Fight, showableTick, termsOf } from '#game/match/online.ts';
import { Link } from '#game/net/link.ts';
import { Peer } from '#game/net/peer.ts';
import type { Side } from '#game/sim/snapshot.ts';
import { lineStatus } from './line-status.ts';
import type { Part, Situation } from './part.ts';
import type { RemoteMatch } from './remote-match.ts';
import type { LobbySocket } from './socket.ts';
import type { OnlineState } from './state.ts';
import { Ways } from './ways.ts';

const FEED_MS = 500;
/** A line that is back needs a moment to carry packets again. */
const RECOVERY_MS = 1500;
/** After the site itself was away, the other player gets this long to find it again too. */
const RETURN_MS = 4000;
const LONGEST_LINKING_MS = 30_000;

export interface PlayerOptions {
  readonly socket: LobbySocket;
  readonly match: LobbyMatch;
  readonly side: Side;
  readonly delay: number;
  readonly hasLiveKit: boolean;
}

export class Player implements Part {
  stage: Part['stage'] = 'waiting';
  readonly link: Link;
  /** Null until the match has begun. */
  peer: Peer<Fight> | null = null;
  readonly #options: PlayerOptions;
  readonly #ways: Ways;
  #welcomedAt = Number.NEGATIVE_INFINITY;
  #linkedAt: number;
  /** All that the site must know is said again on a new socket. */
  #told = { terms: false, report: '', inputs: 0 };
  #report: Report | null = null;
  #fedAt = 0;

  /** Its link lasts until `signal` aborts. */
  constructor(options: PlayerOptions, now: number, signal: AbortSignal) {
    const { socket, match, side, hasLiveKit } = options;
    this.#options = options;
    this.#linkedAt = now;
    this.#ways = new Ways(socket, match, side === 0, hasLiveKit);
    const receive = (packet: Uint8Array): void => this.peer?.receive(packet, performance.now());
    this.link = new Link(this.#ways.all, receive, now, signal);
  }

  /** It has said its last word on the match. */
  get isFinished(): boolean {
    const how = this.#report?.how ?? 'resumed';
    return how !== 'silence' && how !== 'resumed';
  }

  giveUp(how: 'conceded' | 'not-loaded'): void {
    this.#report = { how };
  }

  hear(message: ServerMessage): void {
    this.#ways.hear(message);
    if (message.type !== 'welcome') return;
    this.#welcomedAt = performance.now();
    this.#told = { terms: false, report: '', inputs: 0 };
  }

  step({ now, match, isPrepared, hasBegun, hasEnded }: Situation): void {
    if (hasEnded) {
      this.#feed();
      this.stage = 'done';
      return;
    }
    this.link.update(now);
    if (!hasBegun) this.#prepare(isPrepared ? match : null, now);
    else if (match) this.#play(match, now);
    const {
      socket,
      match: { number },
    } = this.#options;
    if (this.#report && this.#report.how !== this.#told.report) {
      this.#feed();
      socket.send({ type: 'report', match: number, report: this.#report });
      this.#told.report = this.#report.how;
    }
  }

  status(now: number): Pick<OnlineState, 'line' | 'isStarved'> {
    return { line: lineStatus(this.link, this.peer, now), isStarved: false };
  }

  #prepare(prepared: RemoteMatch | null, now: number): void {
    const { socket, match } = this.#options;
    if (this.link.route) this.#linkedAt = now;
    if (now - this.#linkedAt > LONGEST_LINKING_MS) this.#report ??= { how: 'silence' };
    if (!prepared || !this.link.route || this.#told.terms) return;
    socket.send({ type: 'prepared', match: match.number, terms: termsOf(prepared.setup) });
    this.#told.terms = true;
  }

  #play(match: RemoteMatch, now: number): void {
    const {
      side,
      delay,
      match: { number },
    } = this.#options;
    this.stage = 'running';
    this.peer ??= new Peer(
      match.game,
      {
        player: side,
        match: number,
        delay,
        input: (time) => match.input(time),
        send: (packet) => this.link.send(packet),
      },
      now,
    );
    const { peer } = this;
    peer.update(now);
    match.show(peer.rollback, showableTick(peer.rollback));
    if (!this.isFinished) {
      this.#report = this.#verdict(peer, now) ?? (this.#report && { how: 'resumed' });
    }
    if (now - this.#fedAt < FEED_MS) return;
    this.#fedAt = now;
    this.#feed();
  }

  #verdict({ rollback, desync, heardAt }: Peer<Fight>, now: number): Report | null {
    const { isOver, state, tick, checksum } = rollback.confirmed;
    if (desync) return { how: 'desync' };
    if (isOver) return { how: 'fought', winner: state.winner ?? 'draw', ticks: tick, checksum };
    const isSilent = now - heardAt > LONGEST_DROP_MS + RECOVERY_MS;
    return isSilent && now - this.#welcomedAt > RETURN_MS ? { how: 'silence' } : null;
  }

  #feed(): void {
    const { socket, match } = this.#options;
    const first = this.#told.inputs;
    const inputs = this.peer?.rollback.own.slice(first, first + MOST_FED_INPUTS) ?? [];
    if (inputs.length > 0) socket.send({ type: 'feed', match: match.number, first, inputs });
    this.#told.inputs += inputs.length;
  }
}
