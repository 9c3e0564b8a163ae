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

/** A real GPU reports a frame done a frame or two late, so it needs a few in flight to stay busy. */
const PACING = {
  hardware: { framesInFlight: 3, budgetMs: 42 },
  software: { framesInFlight: 1, budgetMs: 100 },
} as const;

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
  const resolution = new Resolution(PACING[graphics].budgetMs);
  let size = { width: canvas.width, height: canvas.height };
  let latest: Snapshot | null = null;
  let inFlight = 0;
  let disposed = false;

  async function render(scale: number): Promise<void> {
    const width = Math.max(Math.round(size.width * scale), 1);
    const height = Math.max(Math.round(size.height * scale), 1);
    if (width !== canvas.width || height !== canvas.height) renderer.setSize(width, height, false);
    scene.render();
    inFlight += 1;
    await gpuFinished(gl);
    inFlight -= 1;
  }

  return {
    draw(snapshot) {
      latest = snapshot;
      if (disposed || inFlight >= PACING[graphics].framesInFlight) return;
      const sent = performance.now();
      scene.arrange(snapshot, size.width / size.height);
      scene.room.keepSorted();
      void render(resolution.scale(size.height)).then(() =>
        resolution.record(performance.now() - sent),
      );
    },
    resize(width, height, pixelRatio) {
      size = { width: Math.max(width * pixelRatio, 1), height: Math.max(height * pixelRatio, 1) };
    },
    async settled() {
      if (!latest || disposed) return;
      scene.arrange(latest, size.width / size.height);
      await scene.room.sort();
      if (!disposed) await render(1);
    },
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
