/** The whole game as React sees it: a store to show, and what its menus can do. */

import { Speaker } from '#game/audio/speaker.ts';
import type { Voice } from '#game/audio/voices.ts';
import type { Look } from './backdrop.ts';
import { ControlSettings } from './bindings.ts';
import type { BoutMatch } from './bout-match.ts';
import { Climb } from './climb.ts';
import { Engine } from './engine.ts';
import { Flow, type Venue } from './flow.ts';
import { type MenuListener, Menus } from './menus.ts';
import { rankedNameOf } from './online/identity.ts';
import { Online } from './online/online.ts';
import { countPlay } from './plays.ts';
import type { Practice } from './practice.ts';
import { loadPreferences, savePreferences } from './preferences.ts';
import { firstState, type GameState } from './screens.ts';
import { newSeed } from './seed.ts';
import { fetchSkin } from './skins.ts';
import { Store } from './store.ts';
import { Race } from './trial/race.ts';
import { Tutor } from './tutorial/tutor.ts';

export class Game {
  readonly venue: Venue;
  readonly store: Store<GameState>;
  readonly flow: Flow;
  /** Null on a site without lobbies. */
  readonly online: Online | null;
  readonly controls = new ControlSettings();
  readonly rankedName = (): string => rankedNameOf(this.store.get().preferences);
  readonly climb = new Climb(this.rankedName);
  readonly #speaker = new Speaker();
  readonly #menus = new Menus(this.#speaker);
  #engine: Engine | null = null;
  #kept: { readonly match: BoutMatch; readonly key: Promise<number | null> } | null = null;

  /** Touches nothing of the browser until it is mounted. */
  constructor(venue: Venue) {
    this.venue = venue;
    this.store = new Store(firstState(venue.arenas[0], venue.skins, venue.accountName));
    this.flow = new Flow(this.store, venue, newSeed);
    const summon = (why: string): void => {
      this.sound('bell');
      titleUntilSeen(why);
    };
    this.online = venue.hasOnline
      ? new Online({ game: this.store, flow: this.flow, summon })
      : null;
  }

  /** The canvas goes into `container`. Returns the function that undoes it all. */
  mount(container: HTMLElement): () => void {
    const { store, flow, controls, online } = this;
    const errand = this.venue.online;
    const lifetime = new AbortController();
    let saved = loadPreferences();
    const stopSaving = store.subscribe(() => {
      if (store.get().preferences === saved) return;
      saved = store.get().preferences;
      savePreferences(saved);
    });
    flow.restore(saved);
    const recalling = this.#recallSkins(lifetime.signal);
    // First, so that the title's room does not begin to load in place of a lobby's.
    if (errand) online?.enter(errand === 'hall' ? null : errand);
    if (this.venue.opening) flow.meet(this.venue.opening.bout, [0, 0]);
    const stopKeeping = store.subscribe(() => this.#keepFinishedMatch());
    const parts = { store, flow, controls, online, menus: this.#menus, speaker: this.#speaker };
    const begun = this.venue.isTrial ? () => {} : countPlay;
    this.#engine = new Engine({ ...parts, begun }, container, lifetime.signal);
    if (this.venue.mode && !store.get().touchOnly) flow.chooseMode(this.venue.mode);
    if (this.venue.atOnce && !store.get().touchOnly) {
      if (recalling) void recalling.then(() => lifetime.signal.aborted || flow.fightAtOnce());
      else flow.fightAtOnce();
    }
    return () => {
      lifetime.abort();
      stopSaving();
      stopKeeping();
      flow.toTitle();
      this.#speaker.close();
      this.#engine = null;
    };
  }

  /** Null when none is missing. */
  #recallSkins(signal: AbortSignal): Promise<unknown> | null {
    const { preferences, skins } = this.store.get();
    const missing = preferences.skins.filter(
      (id) => id !== '' && !skins.some((it) => it.id === id),
    );
    const recall = (id: string) =>
      fetchSkin(id, signal).then((skin) => skin && this.flow.offer(skin));
    return missing.length > 0 ? Promise.all(missing.map(recall)) : null;
  }

  /** Returns the function that stops listening. */
  onMenuCommand(listener: MenuListener): () => void {
    return this.#menus.listen(listener);
  }

  sound(voice: Voice): void {
    this.#speaker.play(voice);
  }

  pause(): void {
    this.#engine?.pause();
  }

  resume(): void {
    this.#engine?.resume();
  }

  rematch(): void {
    this.#engine?.rematch();
  }

  /** After a failure. A match that it interrupted is still there. */
  reloadPicture(): void {
    this.#engine?.picture.reload();
  }

  /** Moves the camera round the empty room. */
  look(by: Look): void {
    this.#engine?.backdrop.look(by);
  }

  get practice(): Practice | null {
    return this.#engine?.match?.practice ?? null;
  }

  get race(): Race | null {
    return this.#engine?.solo instanceof Race ? this.#engine.solo : null;
  }

  get tutor(): Tutor | null {
    return this.#engine?.solo instanceof Tutor ? this.#engine.solo : null;
  }

  async settingsFile(): Promise<File> {
    const { writeSettings } = await import('./settings-file.ts');
    const text = writeSettings(this.store.get().preferences, this.controls.store.get().bindings);
    return new File([text], 'splat-fighter-settings.yaml', { type: 'application/yaml' });
  }

  /** Takes up what is valid. Resolves to a verdict, and then a sentence on each thing that was dropped. */
  async importSettings(file: File): Promise<readonly string[]> {
    const { LARGEST_SETTINGS_BYTES, readSettings, textOf } = await import('./settings-file.ts');
    if (file.size > LARGEST_SETTINGS_BYTES)
      return [`${file.name} is too large to be a settings file.`];
    const text = textOf(new Uint8Array(await file.arrayBuffer()));
    const { settings, bindings, dropped } = readSettings(text, this.controls.store.get().bindings);
    if (!bindings && Object.keys(settings).length === 0) {
      return [`${file.name} has no settings that can be used. Nothing has changed.`, ...dropped];
    }
    this.flow.prefer(settings);
    if (bindings) this.controls.replace(bindings);
    return [dropped.length > 0 ? 'Imported, but for this:' : 'Imported.', ...dropped];
  }

  /** The match so far. */
  async replayFile(): Promise<File | null> {
    const match = this.#engine?.match;
    const log = match?.replay();
    if (!match || !log) return null;
    const { fileOf, filmOf } = await import('./replay/recorder.ts');
    return fileOf(await filmOf(log, match.parts.bout));
  }

  /** Where the match that has just ended can be watched. Null if the browser could not keep it. */
  async replayAddress(): Promise<string | null> {
    const key = await this.#kept?.key;
    return key ? `/replays/watch?kept=${key}` : null;
  }

  #keepFinishedMatch(): void {
    const match = this.#engine?.match;
    if (this.store.get().screen.name !== 'result' || !match || match === this.#kept?.match) return;
    // A rematch is there a moment before its screen.
    const log = match.snapshot.tick > 0 ? match.replay() : null;
    if (!log) return;
    const keeping = import('./replay/recorder.ts').then(({ keep }) => keep(log, match.parts.bout));
    this.#kept = { match, key: keeping.catch(() => null) };
    const { ladder } = this.store.get();
    if (ladder) this.climb.note(ladder, match.parts.bout.arena.id, log);
  }
}

/** In a hidden tab, nothing else shows. */
function titleUntilSeen(text: string): void {
  if (!document.hidden) return;
  const usual = document.title.replace(/^● .*? · /, '');
  document.title = `● ${text} · ${usual}`;
  const restore = (): void => {
    document.title = usual;
  };
  document.addEventListener('visibilitychange', restore, { once: true });
}
