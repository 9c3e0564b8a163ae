/** One of a lobby's matches on this screen: from the versus screen to the result. */
import { type Lobby, type LobbyMatch, sideIn } from '#contracts/lobby.ts';
import type { Side } from '#game/sim/snapshot.ts';
import { type Bout, type Corner, cornerIn, VERSUS_MS } from '../bout.ts';
import type { Flow } from '../flow.ts';
import { boutOn, type GameState } from '../screens.ts';
import type { Store } from '../store.ts';
import { desyncReport } from './desync-report.ts';
import type { Part } from './part.ts';
import { Player } from './player.ts';
import { RemoteMatch } from './remote-match.ts';
import type { LobbySocket } from './socket.ts';
import { Watcher } from './watcher.ts';

export interface Surroundings {
  readonly game: Store<GameState>;
  readonly flow: Flow;
  readonly socket: LobbySocket;
  readonly id: string;
  readonly hasLiveKit: boolean;
}

export class Engagement {
  readonly number: number;
  readonly part: Part;
  readonly #around: Surroundings;
  readonly #bout: Bout;
  readonly #lifetime = new AbortController();
  readonly #announcedAt = performance.now();
  #match: RemoteMatch | null = null;
  #hasBegun = false;

  /** Takes over the screen. */
  constructor(around: Surroundings, lobby: Lobby, match: LobbyMatch) {
    const { game, flow, socket, id, hasLiveKit } = around;
    const { inputDelay: delay, level } = game.get().preferences;
    const side = sideIn(match, id);
    this.number = match.number;
    this.#around = around;
    const { signal } = this.#lifetime;
    this.part =
      side === null
        ? new Watcher(socket, match.number)
        : new Player({ socket, match, side, delay, hasLiveKit }, this.#announcedAt, signal);

    const { players } = match;
    const fighters = [players[0].fighter, players[1].fighter] as const;
    const skins = [players[0].skin ?? null, players[1].skin ?? null] as const;
    const isMirrored = side !== null && (players[side].side ?? side) !== side;
    const [left, right] = isMirrored ? ([1, 0] as const) : ([0, 1] as const);
    const corner = (at: Side): Corner => ({
      ...cornerIn({ fighters, skins }, at, at === side ? 'P1' : 'Remote'),
      name: players[at].name,
    });
    const { roundsToWin, roundSeconds } = lobby.rules;
    const rules = { level, roundsToWin, roundSeconds };
    const open: NonNullable<Bout['remote']>['open'] = (parts) => {
      this.#match = new RemoteMatch(parts);
      return this.#match;
    };
    const remote = { corners: [corner(left), corner(right)] as const, isMirrored, open };
    this.#bout = { mode: 'online', arena: lobby.arena, fighters, skins, ...rules, remote };
    const winsOf = (at: Side): number => lobby.wins[players[at].id] ?? 0;
    flow.meet(this.#bout, [winsOf(left), winsOf(right)]);
  }

  get isOver(): boolean {
    return this.#lifetime.signal.aborted;
  }

  step(lobby: Lobby, now: number): void {
    const { game, flow } = this.#around;
    const { part } = this;
    const { screen, picture } = game.get();
    if (boutOn(screen) !== this.#bout) this.close();
    if (this.isOver) return;
    const hasEnded = lobby.match?.number !== this.number;
    this.#hasBegun ||= !hasEnded && lobby.match?.hasBegun === true;
    if (part instanceof Player && picture.name === 'failed' && !this.#hasBegun) {
      part.giveUp('not-loaded');
    }
    const isPrepared = picture.name === 'ready' && now - this.#announcedAt > VERSUS_MS;
    part.step({ now, match: this.#match, isPrepared, hasBegun: this.#hasBegun, hasEnded });

    if (part.stage === 'running' && screen.name === 'versus') {
      this.#match?.resume();
      flow.show('fighting');
    } else if (part.stage === 'done') {
      this.close();
      if (screen.name === 'versus') flow.toLobby();
      else flow.conclude(this.#match?.snapshot.winner ?? 'draw');
    }
  }

  /** A player gives the match up, and a spectator just leaves it. */
  quit(): void {
    if (this.part instanceof Player && !this.isOver) this.part.giveUp('conceded');
    else this.#around.flow.toLobby();
  }

  desyncReport(): File | null {
    return (
      (this.part instanceof Player && this.#match && desyncReport(this.part, this.#match)) || null
    );
  }

  close(): void {
    this.#lifetime.abort();
  }
}
