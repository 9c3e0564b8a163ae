/** The picture of a fight on a canvas: loads it, and draws snapshots as fast as the GPU can. */
import { NeutralToneMapping, WebGLRenderer } from 'three';
import type { ArenaManifest } from '#contracts/arena.ts';
import type { Snapshot } from '../sim/snapshot.ts';
import { type Body, parseBody } from './body/body.ts';
import { Downloads } from './download.ts';
import { createFightScene, type FightScene } from './fight-scene.ts';
import { type Graphics, gpuFinished, probeGraphics } from './gpu.ts';
import { Resolution } from './resolution.ts';
import { parseSplats } from './room/room.ts';

const TYPICAL_BODY_BYTES = 1_200_000;

/**
 * A real GPU reports a frame done a frame or two late, so it needs a few in flight to stay busy.
 * In software, sorts take turns with frames: reading depths back would block the page behind one.
 */
const PACING = {
  hardware: { framesInFlight: 3, budgetMs: 42, sortsInTurn: false },
  software: { framesInFlight: 1, budgetMs: 100, sortsInTurn: true },
} as const;
/** Metres at fighter scale that the camera may move before a sort is worth its turn. */
const SORT_SLACK = 0.25;

export interface BodyChoice {
  readonly url: string;
  /** 0 for the usual outfit, 1 for the second. */
  readonly variant: number;
}

export interface FightViewOptions {
  readonly canvas: HTMLCanvasElement;
  readonly arena: ArenaManifest;
  /** The folder of the arena's files, ending in "/". */
  readonly arenaUrl: string;
  readonly bodies: readonly [BodyChoice, BodyChoice];
  readonly onProgress?: (fraction: number) => void;
  readonly signal?: AbortSignal;
}

export interface FightView {
  /** Returns at once. While the GPU is behind, the snapshot is skipped. */
  draw(snapshot: Snapshot): void;
  /** In CSS pixels. The page's style sets the canvas's size on screen. */
  resize(width: number, height: number, pixelRatio: number): void;
  /** Resolves once the latest snapshot is drawn at full resolution, with its splats sorted. */
  settled(): Promise<void>;
  dispose(): void;
}

function paceView(renderer: WebGLRenderer, scene: FightScene, graphics: Graphics): FightView {
  const canvas = renderer.domElement;
  const gl = renderer.getContext() as WebGL2RenderingContext;
  const pacing = PACING[graphics];
  const resolution = new Resolution(pacing.budgetMs);
  const inFlight = new Set<Promise<void>>();
  let size = { width: canvas.width, height: canvas.height };
  let latest: Snapshot | null = null;
  let disposed = false;

  function render(scale: number): Promise<void> {
    const width = Math.max(Math.round(size.width * scale), 1);
    const height = Math.max(Math.round(size.height * scale), 1);
    if (width !== canvas.width || height !== canvas.height) renderer.setSize(width, height, false);
    scene.render();
    return gpuFinished(gl);
  }

  async function quickFrame(snapshot: Snapshot): Promise<void> {
    const sent = performance.now();
    scene.arrange(snapshot, size.width / size.height);
    if (!pacing.sortsInTurn) void scene.room.keepSorted(0);
    await render(resolution.scale(size.height));
    resolution.record(performance.now() - sent);
    if (pacing.sortsInTurn) await scene.room.keepSorted(SORT_SLACK);
  }

  async function exactFrame(): Promise<void> {
    if (!latest || disposed) return;
    scene.arrange(latest, size.width / size.height);
    await scene.room.sort();
    if (!disposed) await render(1);
  }

  function track(frame: Promise<void>): Promise<void> {
    const tracked = frame.finally(() => inFlight.delete(tracked));
    inFlight.add(tracked);
    return tracked;
  }

  return {
    draw(snapshot) {
      latest = snapshot;
      if (!disposed && inFlight.size < pacing.framesInFlight) void track(quickFrame(snapshot));
    },
    resize(width, height, pixelRatio) {
      size = { width: Math.max(width * pixelRatio, 1), height: Math.max(height * pixelRatio, 1) };
    },
    settled: () => track(Promise.all(inFlight).then(exactFrame)),
    dispose() {
      if (disposed) return;
      disposed = true;
      scene.dispose();
      renderer.dispose();
    },
  };
}

/** Rejects with a message for the player when WebGL2 is missing or a file can't be loaded. */
export async function createFightView(options: FightViewOptions): Promise<FightView> {
  const { canvas, arena, arenaUrl, bodies, onProgress = () => {}, signal } = options;
  const graphics = probeGraphics();

  const downloads = new Downloads(onProgress, signal);
  const { file, bytes } = arena.look.splats;
  const loadBody = ({ url, variant }: BodyChoice): Promise<Body> =>
    downloads.load({ name: 'a fighter', url, bytes: TYPICAL_BODY_BYTES }, (glb) =>
      parseBody(glb, variant),
    );
  const [splats, ...loaded] = await Promise.all([
    downloads.load({ name: 'the room', url: arenaUrl + file, bytes }, (content) =>
      parseSplats(content, file),
    ),
    loadBody(bodies[0]),
    loadBody(bodies[1]),
  ]);
  // The canvas is untouched until here, so an abandoned load can't disturb the one that follows.
  signal?.throwIfAborted();

  const renderer = new WebGLRenderer({
    canvas,
    antialias: graphics === 'hardware',
    powerPreference: 'high-performance',
  });
  renderer.toneMapping = NeutralToneMapping;
  return paceView(renderer, createFightScene(renderer, arena, splats, loaded), graphics);
}
