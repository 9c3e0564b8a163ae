/** Keeps one scene on the screen: loads it, draws it while it moves, and outlives a lost context. */

import type { ArenaManifest } from '#contracts/arena.ts';
import type { Snapshot } from '#game/sim/snapshot.ts';
import type { FightView } from '#game/view/fight-view.ts';
import { probeGraphics } from '#game/view/gpu.ts';
import { pause } from '#game/view/loading/pause.ts';
import type { Orbit } from '#game/view/orbit.ts';
import { FIRST_VIEW_SETTINGS, type ViewSettings } from '#game/view/view-settings.ts';
import { type Bodies, type LoadStep, type Place, Room } from './room.ts';
import { study } from './study.ts';

/** A shot that has stood for this long is drawn once more, sharp, and then the GPU rests. */
const STILL_MS = 200;
/** A context that is lost again this soon would only be lost a third time. */
const RELAPSE_MS = 30_000;

export type Failure = 'no-webgl' | 'load' | 'context-lost';

export type PictureStatus =
  | { readonly name: 'loading'; readonly step: LoadStep; readonly fraction: number }
  | { readonly name: 'ready' }
  | { readonly name: 'failed'; readonly failure: Failure; readonly detail: string };

/** One frame: of a fight, of the empty room, or whatever a function has the view draw. */
export type Take = Snapshot | Orbit | ((view: FightView) => void);

/** Gives the same object for as long as nothing has moved. */
export type Shots = () => Take;

export interface Scene {
  readonly arena: Place;
  /** None for the empty room. */
  readonly bodies?: Bodies;
  /** The fighters that the CPU plays. */
  readonly cpus?: readonly string[];
  /** Called before `open`. It resolves to the bodies that are wanted, now that the arena is known. */
  prepare?(manifest: ArenaManifest): Promise<Bodies | undefined>;
  /** Called once, when the arena has loaded, however often the picture has to be loaded. */
  open(manifest: ArenaManifest): Shots;
}

export class Picture {
  readonly isSoftware: boolean = false;
  readonly #container: HTMLElement;
  readonly #report: (status: PictureStatus) => void;
  /** Why nothing can be drawn in this browser. */
  readonly #unsupported: string | null = null;
  #scene: Scene | null = null;
  #shots: Shots | null = null;
  #room: Room | null = null;
  /** Null until the scene is ready. */
  #view: FightView | null = null;
  #loading = new AbortController();
  #drawn: { shot: Take; time: number; sharp: boolean } | null = null;
  #settings = FIRST_VIEW_SETTINGS;
  #onWatched: (() => void) | null = null;
  #lostAt = Number.NEGATIVE_INFINITY;

  /** Its canvas fills `container` until `signal` aborts. */
  constructor(
    container: HTMLElement,
    report: (status: PictureStatus) => void,
    signal: AbortSignal,
  ) {
    this.#container = container;
    this.#report = report;
    signal.addEventListener('abort', () => this.#close());
    try {
      this.isSoftware = probeGraphics() === 'software';
    } catch (error) {
      this.#unsupported = messageOf(error);
    }
  }

  /** Null until the scene is ready. */
  get view(): FightView | null {
    return this.#view;
  }

  /** The room is kept if the scene before was in the same one. */
  show(scene: Scene): void {
    this.#scene = scene;
    this.#shots = null;
    this.reload();
  }

  reload(): void {
    this.#loading.abort();
    this.#loading = new AbortController();
    this.#view = null;
    const { signal } = this.#loading;
    if (this.#unsupported) this.#fail('no-webgl', this.#unsupported);
    else if (this.#scene) {
      this.#load(this.#scene, signal).catch((error: unknown) => {
        if (!signal.aborted) this.#fail('load', messageOf(error));
      });
    }
  }

  /** Call it for each frame in which the picture is wanted. */
  draw(time: number): void {
    this.#onWatched?.();
    this.#onWatched = null;
    if (!this.#view || !this.#shots) return;
    const [view, shot] = [this.#view, this.#shots()];
    if (shot !== this.#drawn?.shot) {
      drawShot(view, shot);
      this.#drawn = { shot, time, sharp: false };
    } else if (!this.#drawn.sharp && time - this.#drawn.time > STILL_MS) {
      this.#drawn.sharp = true;
      void view.settled();
    }
  }

  /** For a page that has no frame loop of its own. */
  drawUntil(signal: AbortSignal): void {
    const frame = (time: number): void => {
      if (signal.aborted) return;
      requestAnimationFrame(frame);
      this.draw(time);
    };
    requestAnimationFrame(frame);
  }

  /** May be called as often as anything changes. */
  configure(settings: ViewSettings): void {
    if (JSON.stringify(settings) === JSON.stringify(this.#settings)) return;
    this.#settings = settings;
    this.#view?.configure(settings);
    this.#drawn = null;
  }

  skipCutscene(): void {
    this.#view?.skipCutscene();
  }

  async #load(scene: Scene, signal: AbortSignal): Promise<void> {
    if (this.#room?.arena.url !== scene.arena.url) {
      this.#room?.close();
      this.#room = this.#openRoom(scene);
    }
    const room = this.#room;
    this.#report({ name: 'loading', ...room.progress });
    const [{ view, manifest }] = await Promise.all([
      room.with(scene.bodies),
      study(scene.cpus ?? []),
    ]);
    signal.throwIfAborted();
    const bodies = await scene.prepare?.(manifest);
    signal.throwIfAborted();
    await room.with(bodies);
    signal.throwIfAborted();

    this.#report({ name: 'loading', step: 'firstFrame', fraction: 1 });
    // The first frame is the dearest, and must not hold up a menu that hides it.
    await new Promise<void>((resolve) => {
      this.#onWatched = resolve;
    });
    signal.throwIfAborted();
    this.#shots ??= scene.open(manifest);
    const shot = this.#shots();
    await pause();
    signal.throwIfAborted();
    view.configure(this.#settings);
    // Asked to settle first, the view draws the frame only once.
    const settled = view.settled();
    this.#drawn = { shot, time: 0, sharp: true };
    drawShot(view, shot);
    await settled;
    signal.throwIfAborted();
    this.#view = view;
    view.configure(this.#settings);
    this.#report({ name: 'ready' });
  }

  #openRoom({ arena, bodies }: Scene): Room {
    return new Room(this.#container, arena, bodies, {
      progressed: (progress) => this.#report({ name: 'loading', ...progress }),
      changed: () => {
        this.#drawn = null;
      },
      lost: () => this.#recover(),
    });
  }

  #recover(): void {
    const relapse = performance.now() - this.#lostAt < RELAPSE_MS;
    this.#lostAt = performance.now();
    this.#close();
    if (relapse) this.#fail('context-lost', '');
    else this.reload();
  }

  #fail(failure: Failure, detail: string): void {
    this.#close();
    this.#report({ name: 'failed', failure, detail });
  }

  #close(): void {
    this.#loading.abort();
    this.#room?.close();
    this.#room = null;
    this.#view = null;
  }
}

function drawShot(view: FightView, shot: Take): void {
  if (typeof shot === 'function') shot(view);
  else if ('fighters' in shot) view.draw(shot);
  else view.lookAround(shot);
}

function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
