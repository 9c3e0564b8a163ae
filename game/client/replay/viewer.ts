/** Shows a replay on a canvas, with a store for React. */
import type { Scenery } from '#contracts/replay-file.ts';
import { Speaker } from '#game/audio/speaker.ts';
import type { Film } from '#game/replay/film.ts';
import type { Snapshot } from '#game/sim/snapshot.ts';
import type { FightView } from '#game/view/fight-view.ts';
import type { Look } from '../backdrop.ts';
import { bodiesOf } from '../bout.ts';
import type { Hud } from '../hud.ts';
import { Picture, type PictureStatus, type Take } from '../picture.ts';
import { loadPreferences } from '../preferences.ts';
import { Pulse } from '../pulse.ts';
import { Store } from '../store.ts';
import { pictureSettingsOf } from '../view-settings.ts';
import { type FreeCamera, movedBy, poseOf, sideOn } from './free-camera.ts';
import { Playhead } from './playhead.ts';
import { lineupOf, placeOf } from './scenery.ts';

export interface ViewerState {
  readonly tick: number;
  readonly hud: Hud;
  readonly isPlaying: boolean;
  readonly speed: number;
  /** Null for the match's own. */
  readonly camera: FreeCamera | null;
  readonly picture: PictureStatus;
  /** The share of a clip that has been drawn. Null while none is being. */
  readonly clipping: number | null;
}

export class Viewer {
  readonly film: Film;
  readonly store: Store<ViewerState>;
  readonly #scenery: Scenery;
  readonly #playhead: Playhead;
  #mounted: {
    readonly picture: Picture;
    readonly container: HTMLElement;
    readonly signal: AbortSignal;
  } | null = null;
  #shown: {
    readonly snapshot: Snapshot;
    readonly camera: FreeCamera | null;
    readonly take: Take;
  } | null = null;
  #clipping: AbortController | null = null;
  #hasStarted = false;

  constructor(film: Film, scenery: Scenery) {
    this.film = film;
    this.#scenery = scenery;
    this.#playhead = new Playhead(film.track, () => performance.now());
    const picture = { name: 'loading', step: 'code', fraction: 0 } as const;
    this.store = new Store<ViewerState>({
      ...this.#position(),
      camera: null,
      picture,
      clipping: null,
    });
  }

  /** Draws in `container` until `signal` aborts. It plays by itself the first time that it is ready. */
  mount(container: HTMLElement, signal: AbortSignal): void {
    const preferences = loadPreferences();
    const prefersStillness = matchMedia('(prefers-reduced-motion: reduce)').matches;
    const picture = new Picture(container, (status) => this.#pictureChanged(status), signal);
    const speaker = new Speaker();
    this.#mounted = { picture, container, signal };
    picture.configure({
      ...pictureSettingsOf({ preferences, prefersStillness }),
      names: this.film.billing.players,
    });
    picture.show({
      arena: placeOf(this.film, this.#scenery),
      bodies: bodiesOf(lineupOf(this.film, this.#scenery)),
      open: () => () => this.#take(),
    });
    speaker.follow(preferences, null);
    const draw = (time: number): void => {
      if (this.#clipping) return;
      for (const { voice, pan } of this.#playhead.advance()) speaker.play(voice, pan);
      this.#publish();
      picture.draw(time);
    };
    new Pulse(() => {}, draw, signal).pace(preferences);
    signal.addEventListener('abort', () => {
      speaker.close();
      this.pause();
    });
  }

  retry(): void {
    this.#mounted?.picture.reload();
  }

  pause(): void {
    this.#playhead.pause();
    this.#publish();
  }

  toggle(): void {
    if (this.#playhead.isPlaying) this.#playhead.pause();
    else this.#playhead.play();
    this.#publish();
  }

  seek(tick: number): void {
    this.#playhead.seek(tick);
    this.#publish();
  }

  step(ticks: number): void {
    this.#playhead.pause();
    this.seek(this.#playhead.snapshot.tick + ticks);
  }

  setSpeed(speed: number): void {
    this.#playhead.speed = speed;
    this.#publish();
  }

  /** Frees the camera, if it is not yet. Null gives it back to the match. */
  look(by: Look | null): void {
    const from = this.store.get().camera ?? sideOn(this.#playhead.snapshot);
    this.store.update({ camera: by && movedBy(from, by) });
  }

  /** From the camera as it is now. Null if it was stopped. Rejects with a message for the player. */
  async clip(from: number, to: number): Promise<File | null> {
    const view = this.#mounted?.picture.view;
    if (!this.#mounted || !view || this.#clipping) return null;
    const { picture, container } = this.#mounted;
    this.#clipping = new AbortController();
    const signal = AbortSignal.any([this.#clipping.signal, this.#mounted.signal]);
    const { track, log } = this.film;
    const { camera } = this.store.get();
    this.pause();
    this.store.update({ clipping: 0 });
    try {
      const [{ shootClip }] = await Promise.all([import('./clip.ts'), view.sharpened]);
      const shooting = {
        view,
        name: log.setup.fighters.join('-vs-'),
        from: Math.max(from, 0),
        to: Math.min(to, track.lastTick),
        ticksApart: picture.isSoftware ? 2 : 1,
        size: {
          width: container.clientWidth * devicePixelRatio,
          height: container.clientHeight * devicePixelRatio,
        },
        draw: (tick: number) => show(view, track.at(tick), camera),
        report: (clipping: number) => this.store.update({ clipping }),
      };
      return await shootClip(shooting, signal);
    } catch (error) {
      if (signal.aborted) return null;
      throw error;
    } finally {
      this.#clipping = null;
      this.#shown = null;
      this.store.update({ clipping: null });
    }
  }

  stopClipping(): void {
    this.#clipping?.abort();
  }

  #take(): Take {
    const { snapshot } = this.#playhead;
    const { camera } = this.store.get();
    if (snapshot !== this.#shown?.snapshot || camera !== this.#shown.camera) {
      this.#shown = { snapshot, camera, take: (view) => show(view, snapshot, camera) };
    }
    return this.#shown.take;
  }

  #pictureChanged(picture: PictureStatus): void {
    if (picture.name !== 'ready') this.stopClipping();
    if (picture.name === 'ready' && !this.#hasStarted) this.#playhead.play();
    else this.#playhead.pause();
    this.#hasStarted ||= picture.name === 'ready';
    this.store.update({ picture, ...this.#position() });
  }

  #position(): Pick<ViewerState, 'tick' | 'hud' | 'isPlaying' | 'speed'> {
    const { snapshot, hud, isPlaying, speed } = this.#playhead;
    return { tick: snapshot.tick, hud, isPlaying, speed };
  }

  #publish(): void {
    const [now, before] = [this.#position(), this.store.get()];
    const isSame =
      now.tick === before.tick && now.isPlaying === before.isPlaying && now.speed === before.speed;
    if (!isSame) this.store.update(now);
  }
}

function show(view: FightView, snapshot: Snapshot, camera: FreeCamera | null): void {
  view.draw(snapshot, camera ? { camera: poseOf(camera, snapshot) } : {});
}
