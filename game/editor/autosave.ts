/** Keeps the server's draft up with the editor's, and never writes over another tab's. */
import {
  type ArenaEdit,
  bakeReceipt,
  type SavedDraft,
  savedDraft,
  saveReceipt,
} from '#contracts/edit.ts';

const QUIET_MS = 600;
const RETRY_MS = 3000;
const CONFLICT = 409;

export type Saving =
  | { readonly name: 'saved' | 'saving' | 'offline' | 'conflict' }
  | { readonly name: 'refused'; readonly reason: string };

/** The server's answer was no. */
export class Refused extends Error {
  readonly isConflict: boolean;

  constructor(message: string, status: number) {
    super(message);
    this.isConflict = status === CONFLICT;
  }
}

export class Autosave {
  readonly #url: string;
  readonly #report: (saving: Saving) => void;
  #saved: SavedDraft;
  #wanted: ArenaEdit;
  /** Sent, with no answer. If the server has it after all, the next conflict is with this tab. */
  #unanswered: ArenaEdit | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #running: Promise<boolean> | null = null;

  constructor(url: string, saved: SavedDraft, report: (saving: Saving) => void) {
    this.#url = url;
    this.#saved = saved;
    this.#wanted = saved.edit;
    this.#report = report;
  }

  get isBehind(): boolean {
    return this.#wanted !== this.#saved.edit;
  }

  keep(edit: ArenaEdit): void {
    this.#wanted = edit;
    this.#report({ name: 'saving' });
    this.#saveIn(QUIET_MS);
  }

  /** Saves now, and says whether the server has all of it. */
  flush(): Promise<boolean> {
    clearTimeout(this.#timer);
    this.#running ??= this.#catchUp().finally(() => {
      this.#running = null;
    });
    return this.#running;
  }

  /** After a conflict: fetches the other tab's draft, and goes on from it. */
  async adopt(): Promise<ArenaEdit> {
    this.#saved = savedDraft.parse(await this.#ask('GET', ''));
    return this.#saved.edit;
  }

  /** Returns the id of the job that bakes the saved draft. */
  async bake(isTrial: boolean): Promise<string> {
    const body = { number: this.#saved.number, isTrial };
    return bakeReceipt.parse(await this.#ask('POST', '/bake', body)).jobId;
  }

  #saveIn(milliseconds: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.flush(), milliseconds);
  }

  async #catchUp(): Promise<boolean> {
    try {
      if (this.#unanswered) await this.#learnFateOf(this.#unanswered);
      while (this.isBehind) {
        const edit = this.#wanted;
        this.#unanswered = edit;
        const answer = await this.#ask('PUT', '', { number: this.#saved.number, edit });
        this.#saved = { ...saveReceipt.parse(answer), edit };
        this.#unanswered = null;
      }
      this.#report({ name: 'saved' });
      return true;
    } catch (error) {
      if (error instanceof Refused) {
        this.#unanswered = null;
        this.#report(
          error.isConflict ? { name: 'conflict' } : { name: 'refused', reason: error.message },
        );
      } else {
        this.#report({ name: 'offline' });
        this.#saveIn(RETRY_MS);
      }
      return false;
    }
  }

  async #learnFateOf(edit: ArenaEdit): Promise<void> {
    const theirs = savedDraft.parse(await this.#ask('GET', ''));
    const mine = savedDraft.parse({ number: this.#saved.number + 1, edit });
    if (JSON.stringify(theirs) === JSON.stringify(mine)) this.#saved = { ...mine, edit };
    this.#unanswered = null;
  }

  async #ask(method: string, path: string, body?: object): Promise<unknown> {
    const response = await fetch(this.#url + path, {
      method,
      headers: { 'Content-Type': 'application/json' },
      body: body && JSON.stringify(body),
    });
    if (response.ok) return response.json();
    if (response.status >= 500) throw new Error(`The server answered ${response.status}.`);
    throw new Refused(await response.text(), response.status);
  }
}
