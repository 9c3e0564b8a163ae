/** Online play as React sees it: a store to show, and what its menus can do. */
import type { LobbyRules, Standing } from '#contracts/lobby.ts';
import { Store } from '../store.ts';
import { profileOf } from './identity.ts';
import { type Errand, OFFLINE, type OnlineState } from './state.ts';
import { Visit, type VisitParts } from './visit.ts';

export class Online {
  readonly store = new Store<OnlineState>(OFFLINE);
  readonly #parts: VisitParts;
  #visit: Visit | null = null;

  /** Opens no socket until it is entered. */
  constructor(parts: Omit<VisitParts, 'store'>) {
    this.#parts = { ...parts, store: this.store };
    parts.game.subscribe(() => parts.game.get().screen.name === 'title' && this.#exit());
  }

  /** Its beat must go on in a hidden tab. */
  get isInALobby(): boolean {
    return this.store.get().lobby !== null;
  }

  /** As others see it. */
  get name(): string {
    return profileOf(this.#parts.game.get()).name;
  }

  /** Also to try again after a stoppage. Going to the title screen leaves. */
  enter(errand: Errand | null = this.store.get().errand): void {
    this.#visit?.close();
    this.store.update({ ...OFFLINE, errand });
    this.#parts.flow.toHall();
    this.#visit = new Visit(this.#parts);
  }

  run(errand: Errand): void {
    this.#visit?.run(errand);
  }

  stand(standing: Partial<Standing>): void {
    this.#visit?.socket.send({ type: 'stand', standing });
  }

  rule(rules: Partial<LobbyRules>, arena?: string): void {
    this.store.update({ refusal: null });
    this.#visit?.socket.send({ type: 'rule', rules, arena });
  }

  /** Shows the lobby the private fighter that is picked, or with null no longer. */
  lend(skinId: string | null): void {
    this.store.update({ refusal: null });
    this.#visit?.socket.send({ type: 'lend', skinId });
  }

  watch(): void {
    this.#visit?.engage();
  }

  /** Gives up the match, or stops watching it. */
  quitMatch(): void {
    const { connection, line } = this.store.get();
    // The site cannot be told, so the opponent wins by the silence.
    if (line && connection !== 'open') this.#visit?.leaveLobby(null);
    else this.#visit?.engagement?.quit();
  }

  leaveLobby(): void {
    this.#visit?.leaveLobby(null);
  }

  desyncReport(): File | null {
    return this.#visit?.engagement?.desyncReport() ?? null;
  }

  step(now: number): void {
    this.#visit?.step(now);
  }

  #exit(): void {
    if (!this.#visit) return;
    this.#visit.socket.send({ type: 'leave' });
    this.#visit.close();
    this.#visit = null;
    this.store.update(OFFLINE);
  }
}
