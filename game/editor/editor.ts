/** An owner's draft: its history, its saving, and what may be done to it. It needs no picture. */
import type { ArenaEdit, EditorSetup } from '#contracts/edit.ts';
import { Store } from '#game/client/store.ts';
import { faultOf } from '#game/edit/checks.ts';
import { type History, record, redo, undo } from '#game/edit/history.ts';
import { Autosave, Refused } from './autosave.ts';
import { type EditorState, firstState } from './state.ts';

const OFFLINE = 'The server cannot be reached. Your changes are still here.';

export class Editor {
  readonly setup: EditorSetup;
  readonly store: Store<EditorState>;
  readonly #autosave: Autosave;

  constructor(setup: EditorSetup) {
    this.setup = setup;
    this.store = new Store(firstState(setup));
    this.#autosave = new Autosave(setup.url, setup, (saving) => this.store.update({ saving }));
  }

  get edit(): ArenaEdit {
    return this.store.get().history.present;
  }

  get hasUnsavedChanges(): boolean {
    return this.#autosave.isBehind;
  }

  /** One step of the history. An edit that makes no sense is refused, and the draft stays. */
  change(edit: ArenaEdit, alongWith: Partial<EditorState> = {}): boolean {
    const refusal = faultOf(edit, this.setup.splats.count);
    this.store.update({ preview: null, refusal, ...(refusal ? {} : alongWith) });
    const isNew = JSON.stringify(edit) !== JSON.stringify(this.edit);
    if (!refusal && isNew) this.#travel(record(this.store.get().history, edit));
    return !refusal;
  }

  /** Ends a drag, in which `preview` was set. */
  commit(): void {
    const { preview } = this.store.get();
    if (preview) this.change(preview);
  }

  undo(): void {
    this.#travel(undo(this.store.get().history));
  }

  redo(): void {
    this.#travel(redo(this.store.get().history));
  }

  save(): Promise<boolean> {
    return this.#autosave.flush();
  }

  /** Whichever draft loses stays one undo away. */
  async settleConflict(keep: 'mine' | 'theirs'): Promise<void> {
    await this.#asking(async () => {
      const [mine, theirs] = [this.edit, await this.#autosave.adopt()];
      const history = record(this.store.get().history, theirs);
      this.#travel(keep === 'mine' ? record(history, mine) : history);
      await this.save();
    });
  }

  /** The id of the job that publishes or tries the draft, or null with the reason in the store. */
  async bake(isTrial: boolean): Promise<string | null> {
    return (await this.save()) ? this.#asking(() => this.#autosave.bake(isTrial)) : null;
  }

  async #asking<Answer>(ask: () => Promise<Answer>): Promise<Answer | null> {
    try {
      return await ask();
    } catch (error) {
      if (!(error instanceof Refused)) this.store.update({ refusal: OFFLINE });
      else if (error.isConflict) this.store.update({ saving: { name: 'conflict' } });
      else this.store.update({ refusal: error.message });
      return null;
    }
  }

  #travel(history: History<ArenaEdit>): void {
    if (history === this.store.get().history) return;
    this.store.update({ history, preview: null, refusal: null });
    this.#autosave.keep(history.present);
  }
}
