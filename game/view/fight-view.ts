/** The picture of an arena on a canvas: loads it, and draws a fight in it or a look around it. */

import { NeutralToneMapping, WebGLRenderer } from 'three';
import type { Snapshot } from '../sim/snapshot.ts';
import type { Pose } from './cutscenes/pose.ts';
import { FightScene, type Staging } from './fight-scene.ts';
import { nextTask, probeGraphics } from './gpu.ts';
import { Downloads } from './loading/download.ts';
import { pause } from './loading/pause.ts';
import { type RoomSource, Sharpening } from './loading/sharpening.ts';
import type { Orbit } from './orbit.ts';
import { type Effort, Pacer } from './pacer.ts';
import type { Tally } from './room/splat-set.ts';
import type { ViewSettings } from './view-settings.ts';
import { type BodyChoices, Wardrobe } from './wardrobe.ts';

export type { BodyChoice } from './wardrobe.ts';

/** The share of the progress that is reached with each step. */
const DONE = { files: 0.88, splats: 0.92, shaders: 0.97 };

export interface FightViewOptions extends RoomSource {
  readonly canvas: HTMLCanvasElement;
  /** Without them, the view can only look around until `setBodies`. */
  readonly bodies?: BodyChoices;
  readonly onProgress?: (fraction: number) => void;
  /** Sharper splats have come, and show with the next frame. */
  readonly onSharper?: () => void;
  /** The WebGL context is gone, and the view draws no more. Make a new one, on a new canvas. */
  readonly onLost?: () => void;
  readonly signal?: AbortSignal;
}

export interface Statistics extends Effort {
  /** Sent to the GPU so far. */
  readonly frames: number;
  readonly splats: number;
}

export interface FightView {
  /** Returns at once. While the GPU is behind, the snapshot is skipped. */
  draw(snapshot: Snapshot, staging?: Staging): void;
  /** Like `draw`, but shows the room alone. */
  lookAround(from: Orbit | Pose): void;
  /** Like `draw`, but shows a tick of the flyover that leads to the match's first snapshot. */
  flyOver(snapshot: Snapshot, tick: number): void;
  /** Like `draw`, but sends nothing to the GPU. For measuring the rest. */
  rehearse(snapshot: Snapshot): void;
  skipCutscene(): void;
  /** The last call wins. If it rejects, the bodies stay as they were. */
  setBodies(bodies: BodyChoices, signal?: AbortSignal): Promise<void>;
  /** They hold from the next frame on. */
  configure(settings: Partial<ViewSettings>): void;
  /** In CSS pixels. The page's style sets the canvas's size on screen. */
  resize(width: number, height: number, pixelRatio: number): void;
  /**
   * Resolves once the latest frame is drawn as well as the settings allow, with its splats sorted.
   * The canvas can be read only in `onDrawn`.
   */
  settled(onDrawn?: (canvas: HTMLCanvasElement) => void): Promise<void>;
  /** Resolves once nothing sharper is to come. */
  readonly sharpened: Promise<void>;
  statistics(): Statistics;
  /** Of the latest sort. */
  tally(): Tally | undefined;
  dispose(): void;
}

/** Rejects with a message for the player when WebGL2 is missing or a file can't be loaded. */
export async function createFightView(options: FightViewOptions): Promise<FightView> {
  const { canvas, arena, onProgress = () => {}, onSharper = () => {}, onLost } = options;
  const graphics = probeGraphics();
  await pause();
  options.signal?.throwIfAborted();

  // All that the view holds is let go when this ends: by `dispose`, a failure, or an abort while loading.
  const lifetime = new AbortController();
  const { signal } = lifetime;
  const releases: (() => void)[] = [];
  const atEnd = (release: () => void): number => releases.unshift(release);
  signal.addEventListener('abort', () => {
    for (const release of releases) release();
  });
  const abandon = (): void => lifetime.abort(options.signal?.reason);
  options.signal?.addEventListener('abort', abandon);
  const sharpening = new Sharpening(options);
  atEnd(() => sharpening.close());

  try {
    const downloads = new Downloads(
      (share) => signal.aborted || onProgress(DONE.files * share),
      signal,
    );
    const wardrobe = new Wardrobe();
    const [splats, firstBodies] = await Promise.all([
      sharpening.first(downloads),
      options.bodies && wardrobe.load(options.bodies, downloads),
    ]);
    // The canvas is untouched until here, so an abandoned download can't disturb the one that follows.
    await pause();
    signal.throwIfAborted();
    const antialias = graphics === 'hardware';
    // Ahead of the renderer, which would otherwise make one long task of it.
    const context = canvas.getContext('webgl2', { antialias, powerPreference: 'high-performance' });
    await pause();
    const renderer = new WebGLRenderer({ canvas, context: context ?? undefined });
    renderer.toneMapping = NeutralToneMapping;
    atEnd(() => renderer.dispose());
    await nextTask(renderer, signal);
    const scene = new FightScene(renderer, arena);
    const pacer = new Pacer(renderer, scene, graphics);
    atEnd(() => {
      pacer.stop();
      scene.dispose();
    });
    const lose = (): void => {
      pacer.stop();
      sharpening.close();
      onLost?.();
    };
    canvas.addEventListener('webglcontextlost', lose, { once: true, signal });

    await nextTask(renderer, signal);
    await scene.room.adopt(splats);
    onProgress(DONE.splats);
    await scene.warm(signal);
    onProgress(DONE.shaders);
    if (firstBodies) (await scene.dress(firstBodies, signal))(!signal.aborted);
    await scene.prime(signal);
    onProgress(1);
    const sharpened = sharpening.finish(scene.room, onSharper);
    return viewOf({ scene, pacer, wardrobe, sharpened, lifetime });
  } catch (error) {
    lifetime.abort();
    throw error;
  } finally {
    options.signal?.removeEventListener('abort', abandon);
  }
}

interface Parts {
  readonly scene: FightScene;
  readonly pacer: Pacer;
  readonly wardrobe: Wardrobe;
  readonly sharpened: Promise<void>;
  readonly lifetime: AbortController;
}

function viewOf({ scene, pacer, wardrobe, sharpened, lifetime }: Parts): FightView {
  let wanted: BodyChoices | null = null;
  return {
    draw: (snapshot, staging) => pacer.draw((aspect) => scene.showFight(snapshot, aspect, staging)),
    lookAround: (from) => pacer.draw((aspect) => scene.showRoom(from, aspect)),
    flyOver: (snapshot, tick) => pacer.draw((aspect) => scene.showFlyover(snapshot, tick, aspect)),
    rehearse: (snapshot) => pacer.rehearse((aspect) => scene.showFight(snapshot, aspect)),
    skipCutscene: () => scene.operator.skip(),
    async setBodies([first, second], abandoned) {
      const choices: BodyChoices = [first, second];
      const isWanted = (): boolean => wanted === choices && !lifetime.signal.aborted;
      wanted = choices;
      const bodies = await wardrobe.load(choices, new Downloads(() => {}, abandoned));
      abandoned?.throwIfAborted();
      if (isWanted()) (await scene.dress(bodies, lifetime.signal))(isWanted());
    },
    configure(settings) {
      pacer.settings = { ...pacer.settings, ...settings };
      scene.configure(pacer.settings);
    },
    resize: (width, height, pixelRatio) => pacer.resize(width * pixelRatio, height * pixelRatio),
    settled: (onDrawn) => pacer.settled(onDrawn),
    sharpened,
    statistics: () => ({ ...pacer.effort, frames: pacer.frames, splats: scene.room.splatCount }),
    tally: () => scene.room.splats?.tally(),
    dispose: () => lifetime.abort(),
  };
}
