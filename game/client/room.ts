/** One arena, loaded onto a canvas of its own. Fighters come and go without loading it again. */

import { type ArenaManifest, type ArenaPlay, arenaManifest } from '#contracts/arena.ts';
import type { ArenaListing } from '#contracts/listing.ts';
import type { BodyChoice, FightView } from '#game/view/fight-view.ts';
import type { SplatFile } from '#game/view/loading/messages.ts';

export type Bodies = readonly [BodyChoice, BodyChoice];
export interface Place extends Pick<ArenaListing, 'url'> {
  /** In place of the manifest's. */
  readonly play?: ArenaPlay;
  /** For a room that is on no server. */
  readonly unpublished?: { readonly manifest: ArenaManifest; readonly splatFile: SplatFile };
}
export type LoadStep = 'code' | 'files' | 'firstFrame';

export interface Progress {
  readonly step: LoadStep;
  /** Of fetching, decoding and preparing the room and the fighters. */
  readonly fraction: number;
}

export interface RoomListener {
  progressed(progress: Progress): void;
  /** The same shot would now be drawn differently. */
  changed(): void;
  /** The WebGL context is gone, and this room with it. */
  lost(): void;
}

interface Loaded {
  readonly view: FightView;
  readonly manifest: ArenaManifest;
}

export class Room {
  readonly arena: Place;
  progress: Progress = { step: 'code', fraction: 0 };
  readonly #lifetime = new AbortController();
  readonly #loaded: Promise<Loaded>;
  #cast: { readonly bodies: string; readonly ready: Promise<unknown> };

  /** Starts loading at once, the first `bodies` beside the splats. */
  constructor(
    container: HTMLElement,
    arena: Place,
    bodies: Bodies | undefined,
    listener: RoomListener,
  ) {
    this.arena = arena;
    this.#loaded = this.#load(container, bodies, listener);
    this.#cast = { bodies: JSON.stringify(bodies), ready: this.#loaded };
  }

  /** Resolves when the room can be drawn with these fighters in it. */
  async with(bodies: Bodies | undefined): Promise<Loaded> {
    if (bodies && JSON.stringify(bodies) !== this.#cast.bodies) {
      const ready = this.#loaded.then(({ view }) => view.setBodies(bodies, this.#lifetime.signal));
      this.#cast = { bodies: JSON.stringify(bodies), ready };
    }
    await this.#cast.ready;
    return this.#loaded;
  }

  /** Stops the loading, or frees the view and removes its canvas. */
  close(): void {
    this.#lifetime.abort();
  }

  async #load(
    container: HTMLElement,
    bodies: Bodies | undefined,
    listener: RoomListener,
  ): Promise<Loaded> {
    const { signal } = this.#lifetime;
    const [{ createFightView }, manifest] = await Promise.all([
      // The renderer is most of the page's code, so menus don't wait for it.
      import('#game/view/fight-view.ts'),
      this.arena.unpublished?.manifest ?? fetchManifest(`${this.arena.url}manifest.json`, signal),
    ]);
    signal.throwIfAborted();

    const arena = { ...manifest, play: this.arena.play ?? manifest.play };
    // Always a new canvas: one that has lost its context may never get another.
    const canvas = document.createElement('canvas');
    // Otherwise the GPU's memory is only given back when the canvas is collected.
    const release = (): void =>
      canvas.getContext('webgl2')?.getExtension('WEBGL_lose_context')?.loseContext();
    let arriving = true;
    const view = await createFightView({
      canvas,
      arena,
      arenaUrl: this.arena.url,
      splatFile: this.arena.unpublished?.splatFile,
      bodies,
      signal,
      onSharper: () => listener.changed(),
      onProgress: (fraction) => {
        this.progress = { step: 'files', fraction };
        if (arriving && !signal.aborted) listener.progressed(this.progress);
      },
      onLost: () => signal.aborted || listener.lost(),
    }).catch((error: unknown) => {
      release();
      throw error;
    });
    arriving = false;
    if (signal.aborted) view.dispose();
    signal.throwIfAborted();

    const resize = (): void => {
      view.resize(container.clientWidth, container.clientHeight, window.devicePixelRatio);
      listener.changed();
    };
    const observer = new ResizeObserver(resize);
    signal.addEventListener('abort', () => {
      observer.disconnect();
      canvas.remove();
      view.dispose();
      release();
    });
    container.append(canvas);
    observer.observe(container);
    resize();
    return { view, manifest: arena };
  }
}

async function fetchManifest(url: string, signal: AbortSignal): Promise<ArenaManifest> {
  try {
    const response = await fetch(url, { signal });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    const parsed = arenaManifest.safeParse(await response.json());
    if (!parsed.success) throw new Error('it is not an arena that this game knows how to open');
    return parsed.data;
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : String(cause);
    throw new Error(`Could not load the room from ${url}: ${reason}`, { cause });
  }
}
