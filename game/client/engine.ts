/** The part of a game that needs a browser. It follows the store: loads, plays, draws and sounds. */

import type { Speaker } from '#game/audio/speaker.ts';
import type { Devices } from '#game/input/devices.ts';
import { seedOfMatch } from '#game/modes/arcade.ts';
import { lap, startLaps } from '#game/view/timing.ts';
import { Backdrop } from './backdrop.ts';
import type { ControlSettings } from './bindings.ts';
import { type Bout, bodiesOf, playersIn, VERSUS_MS } from './bout.ts';
import type { BoutMatch, MatchParts } from './bout-match.ts';
import { Courtesy } from './courtesy.ts';
import type { Flow } from './flow.ts';
import { Flyover } from './flyover.ts';
import { inventoryOf } from './furniture.ts';
import { LocalMatch } from './local-match.ts';
import type { Menus } from './menus.ts';
import { rankedNameOf } from './online/identity.ts';
import { Picture, type PictureStatus } from './picture.ts';
import { Pulse } from './pulse.ts';
import { boutOn, type GameState, type Screen, showsPicture } from './screens.ts';
import { newSeed } from './seed.ts';
import type { Solo } from './solo.ts';
import type { Store } from './store.ts';
import { Race } from './trial/race.ts';
import { Tutor } from './tutorial/tutor.ts';
import { viewSettingsOf } from './view-settings.ts';

/** The match's first frame is drawn behind it, once it has made its entrance. */
const ENTRANCE_MS = 300;

export interface EngineParts {
  readonly store: Store<GameState>;
  readonly flow: Flow;
  readonly controls: ControlSettings;
  readonly menus: Menus;
  readonly speaker: Speaker;
  readonly online: { readonly isInALobby: boolean; step(now: number): void } | null;
  /** A match has loaded, and its first round is on the screen. */
  begun(bout: Bout): void;
}

export class Engine {
  readonly picture: Picture;
  readonly backdrop: Backdrop;
  /** Null until the bout's arena has loaded. */
  match: BoutMatch | null = null;
  solo: Race | Tutor | null = null;
  readonly #parts: EngineParts;
  readonly #devices: Devices;
  readonly #pulse: Pulse;
  readonly #courtesy: Courtesy;
  #bout: Bout | null = null;
  #announcedAt = 0;
  #hasBegun = false;
  /** Until it is over, or skipped. */
  #flyover: Flyover | null = null;
  readonly #flownOver = new Set<string>();

  /** Runs until `signal` aborts. The canvas goes into `container`. */
  constructor(parts: EngineParts, container: HTMLElement, signal: AbortSignal) {
    this.#parts = parts;
    this.#pulse = new Pulse(
      () => this.#step(),
      (time) => this.#draw(time),
      signal,
    );
    this.picture = new Picture(container, (status) => this.#pictureChanged(status), signal);
    this.#courtesy = new Courtesy(this.picture.isSoftware);
    this.backdrop = new Backdrop(this.picture, () => this.#pulse.now());
    this.#devices = this.#listen(signal);
    signal.addEventListener(
      'abort',
      parts.store.subscribe(() => this.#follow()),
    );
    this.#follow();
  }

  /** Returns whether there was a fight to pause. */
  pause(): boolean {
    if (this.#screen.name !== 'fighting') return false;
    this.match?.pause();
    this.#courtesy.menuWorked(performance.now());
    this.#parts.flow.show('paused');
    return true;
  }

  resume(): void {
    this.#flyover = null;
    this.match?.resume();
    this.#parts.flow.show('fighting');
  }

  rematch(): void {
    if (!this.match) return;
    if (this.match.parts.solo?.needsOtherBodies) {
      this.#parts.flow.again();
      return;
    }
    this.#newMatch(this.match.parts);
    this.resume();
  }

  /** The player may not be looking. Online, the fight goes on regardless. */
  #pauseUnasked(): void {
    if (!this.#bout?.remote) this.pause();
  }

  get #screen(): Screen {
    return this.#parts.store.get().screen;
  }

  #listen(signal: AbortSignal): Devices {
    const { store, controls, menus } = this.#parts;
    const worked = (): void => this.#courtesy.menuWorked(performance.now());
    const touchScreen = matchMedia('(hover: none) and (pointer: coarse)').matches;
    const stillness = matchMedia('(prefers-reduced-motion: reduce)');
    const followStillness = (): void => store.update({ prefersStillness: stillness.matches });
    stillness.addEventListener('change', followStillness, { signal });
    followStillness();
    store.update({ touchOnly: touchScreen });
    window.addEventListener('blur', () => this.#pauseUnasked(), { signal });
    document.addEventListener('visibilitychange', () => this.#pauseUnasked(), { signal });
    window.addEventListener('click', (event) => menus.clicked(event), { signal, capture: true });
    window.addEventListener('mousemove', worked, { signal });
    return controls.mount(
      {
        changed: (time) => this.#screen.name === 'fighting' && this.match?.hear(time),
        command: (command, hand) => {
          worked();
          if (command === 'confirm' && this.match?.snapshot.phase !== 'fight')
            this.picture.skipCutscene();
          menus.command(command, hand);
        },
        interrupt: () => this.pause(),
        reset: () => {
          if (this.#screen.name !== 'fighting') return;
          if (this.solo) this.rematch();
          else this.match?.practice?.reset(this.#devices.held(0));
        },
        connected: (pads, keyboard) => {
          if (pads < store.get().pads) this.#pauseUnasked();
          store.update({ pads, touchOnly: touchScreen && pads === 0 && !keyboard });
        },
      },
      signal,
    );
  }

  /** Called for every change of the store, its own included. */
  #follow(): void {
    const state = this.#parts.store.get();
    const { screen, preferences } = state;
    const bout = boutOn(screen);
    if (bout !== this.#bout) this.#changeBout(bout);
    // Behind a lobby nothing is drawn, but its arena loads.
    if (screen.name === 'title' || screen.name === 'lobby') this.backdrop.show(state);
    const isAlone = screen.name === 'title' || screen.name === 'hall' || screen.name === 'lobby';
    this.#devices.players = isAlone ? 1 : playersIn(bout?.mode ?? preferences.mode);
    this.picture.configure(viewSettingsOf(state));
    this.#pulse.pace(preferences);
    const track = screen.name === 'fighting' || screen.name === 'flyover' ? 'fight' : 'menu';
    this.#parts.speaker.follow(preferences, screen.name === 'paused' ? null : track);
  }

  #changeBout(bout: Bout | null): void {
    this.#bout = bout;
    this.match = null;
    this.solo = bout && this.#soloOf(bout);
    this.#flyover =
      bout && this.#opensWithFlyover(bout) ? new Flyover(() => this.#pulse.now()) : null;
    if (!bout) return;
    this.#announcedAt = performance.now();
    this.backdrop.leave();
    const solo: Solo | null = this.solo;
    const hasCpu = !bout.remote && bout.mode !== 'friend' && !solo;
    this.picture.show({
      arena: bout.arena,
      bodies: solo?.bodies ?? bodiesOf(bout),
      cpus: hasCpu ? [bout.fighters[bout.from?.side === 1 ? 0 : 1]] : [],
      async prepare(manifest) {
        await solo?.prepare?.(manifest);
        return solo?.bodies;
      },
      open: (manifest) => {
        const { snapshot } = this.#newMatch({
          bout,
          solo,
          play: manifest.play,
          inventory: inventoryOf(manifest),
          held: (side) => this.#devices.held(side),
          clock: () => this.#pulse.now(),
        });
        return () => this.#flyover?.take(snapshot) ?? this.match?.snapshot ?? snapshot;
      },
    });
  }

  #soloOf(bout: Bout): Race | Tutor | null {
    const { store, flow } = this.#parts;
    if (bout.mode === 'trial') return new Race(bout, () => rankedNameOf(store.get().preferences));
    if (bout.mode !== 'tutorial') return null;
    return new Tutor(store.get().preferences.stepsLearnt, (step) => flow.learn(step));
  }

  /** Once for each room. Online it would keep the other player waiting. */
  #opensWithFlyover({ mode, arena, from }: Bout): boolean {
    if (from || mode === 'tutorial') return false;
    const { cutscenes } = viewSettingsOf(this.#parts.store.get());
    return cutscenes && mode !== 'practice' && mode !== 'online' && !this.#flownOver.has(arena.url);
  }

  #newMatch(parts: MatchParts): BoutMatch {
    const { ladder } = this.#parts.store.get();
    const seed = ladder && parts.bout.mode === 'arcade' ? seedOfMatch(ladder) : newSeed();
    const match = parts.bout.remote?.open(parts) ?? new LocalMatch(parts, seed);
    this.match = match;
    this.#hasBegun = false;
    this.#parts.store.update({ hud: match.hud });
    return match;
  }

  #pictureChanged(picture: PictureStatus): void {
    this.#parts.store.update({ picture });
    if (picture.name !== 'ready') this.#pauseUnasked();
  }

  #step(): void {
    const now = performance.now();
    this.#devices.poll(now);
    const { store, online } = this.#parts;
    online?.step(this.#pulse.now());
    this.#pulse.stayAwake(online?.isInALobby ?? false);
    const { screen, picture } = store.get();
    const isRemote = this.#bout?.remote !== undefined;
    if (this.match && (isRemote || screen.name === 'fighting')) this.#advance(this.match);
    if (picture.name !== 'ready' || isRemote) return;
    const isAnnounced = screen.name === 'versus' && now - this.#announcedAt >= VERSUS_MS;
    if (isAnnounced && this.#flyover) {
      this.#flownOver.add(screen.bout.arena.url);
      this.#flyover.start();
      this.#parts.flow.show('flyover');
    } else if (isAnnounced || (screen.name === 'flyover' && this.#flyover?.isOver)) {
      this.resume();
      if (!document.hasFocus()) this.pause();
    }
  }

  #advance(match: BoutMatch): void {
    const { store, flow, speaker, begun } = this.#parts;
    if (!this.#hasBegun && this.#screen.name === 'fighting') {
      this.#hasBegun = true;
      begun(match.parts.bout);
    }
    const before = match.snapshot;
    startLaps();
    for (const { voice, pan } of match.advance()) speaker.play(voice, pan);
    if (match.snapshot !== before) lap('sim');
    if (match.hud !== store.get().hud) store.update({ hud: match.hud });
    const { phase, winner, tick } = match.snapshot;
    // An online result comes from the lobby.
    if (phase !== 'matchOver' || winner === null || this.#bout?.remote) return;
    if (this.solo) flow.conclude(winner);
    else flow.finish(winner, tick);
  }

  #draw(time: number): void {
    const screen = this.#screen;
    const allowed = this.#courtesy.allows(time, showsPicture(screen));
    const awaited = screen.name === 'versus' && time - this.#announcedAt > ENTRANCE_MS;
    const isPlaying = screen.name === 'fighting' || screen.name === 'flyover';
    if (allowed || awaited || isPlaying) this.picture.draw(time);
  }
}
