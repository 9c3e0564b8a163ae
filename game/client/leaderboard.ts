/** One leaderboard, as React sees it. It never rejects, except for a ghost: trouble goes into its store. */
import {
  type ClimbSubmission,
  LEADERBOARDS,
  PLAYER_HEADER,
  type RunSubmission,
  type Standings,
  standings,
} from '#contracts/leaderboard.ts';
import { playerSecret } from './online/identity.ts';
import { Store } from './store.ts';

const PATIENCE_MS = 20_000;

type Submission = Omit<RunSubmission, 'name'> | Omit<ClimbSubmission, 'name'>;

export interface LeaderboardState {
  readonly standings: Standings | null;
  readonly isBusy: boolean;
  readonly trouble: string | null;
}

export class Leaderboard {
  readonly store = new Store<LeaderboardState>({ standings: null, isBusy: false, trouble: null });
  readonly #url: string;
  readonly #playerName: () => string;
  #offered: { readonly ticks: number; readonly submission: Submission } | null = null;

  /** `id` is an arena's, or `LADDER`. */
  constructor(id: string, playerName: () => string) {
    this.#url = `${LEADERBOARDS}/${id}`;
    this.#playerName = playerName;
  }

  /** The time is posted if the player has none as good on the board. */
  offer(ticks: number, submission: Submission): Promise<void> {
    this.#offered = { ticks, submission };
    return this.refresh();
  }

  /** Also posts what was offered, if that is still to do or the player has a new name. */
  async refresh(): Promise<void> {
    const now = await this.#show(this.#ask(''));
    if (!now || !this.#offered) return;
    const { ticks, submission } = this.#offered;
    if ('course' in submission && submission.course !== now.course) {
      this.store.update({
        trouble: 'This is not the published course, so the time is not ranked.',
      });
      return;
    }
    const name = this.#playerName();
    const mine = now.aroundMe.find(({ isMine }) => isMine);
    const isRenamed = mine?.ticks === ticks && !mine.hasAccount && mine.name !== name;
    if (mine && mine.ticks <= ticks && !isRenamed) return;
    await this.#show(this.#ask('', 'POST', JSON.stringify({ ...submission, name })));
  }

  async remove(entry: string): Promise<void> {
    this.#offered = null;
    await this.#show(this.#ask(`/${entry}`, 'DELETE'));
  }

  async ghostOf(entry: string): Promise<Uint8Array<ArrayBuffer>> {
    return new Uint8Array(await (await this.#ask(`/${entry}`)).arrayBuffer());
  }

  async #ask(path: string, method = 'GET', body?: string): Promise<Response> {
    const headers = { [PLAYER_HEADER]: playerSecret(), 'Content-Type': 'application/json' };
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch(this.#url + path, { method, headers, body, signal }).catch(
      () => null,
    );
    if (response?.ok) return response;
    const isExplained = response !== null && response.status < 500;
    throw new Error(isExplained ? await response.text() : 'The leaderboard cannot be reached.');
  }

  async #show(asking: Promise<Response>): Promise<Standings | null> {
    this.store.update({ isBusy: true, trouble: null });
    try {
      const answer = standings.parse(await (await asking).json());
      this.store.update({ isBusy: false, standings: answer });
      return answer;
    } catch (error) {
      this.store.update({ isBusy: false, trouble: (error as Error).message });
      return null;
    }
  }
}
