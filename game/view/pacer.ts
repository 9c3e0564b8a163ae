/** Draws a scene as often, and as large, as the GPU can keep up with. */
import type { WebGLRenderer } from 'three';
import type { FightScene } from './fight-scene.ts';
import { type Graphics, gpuFinished } from './gpu.ts';
import { Resolution } from './resolution.ts';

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

/** Sets the scene up for one frame. */
type Arrange = (aspect: number) => void;

export class Pacer {
  readonly #renderer: WebGLRenderer;
  readonly #scene: FightScene;
  readonly #pacing: (typeof PACING)[Graphics];
  readonly #resolution: Resolution;
  readonly #inFlight = new Set<Promise<void>>();
  #size: { readonly width: number; readonly height: number };
  #latest: Arrange | null = null;
  #stopped = false;

  constructor(renderer: WebGLRenderer, scene: FightScene, graphics: Graphics) {
    this.#renderer = renderer;
    this.#scene = scene;
    this.#pacing = PACING[graphics];
    this.#resolution = new Resolution(this.#pacing.budgetMs);
    this.#size = { width: renderer.domElement.width, height: renderer.domElement.height };
  }

  /** In the screen's own pixels. */
  resize(width: number, height: number): void {
    this.#size = { width: Math.max(width, 1), height: Math.max(height, 1) };
  }

  draw(arrange: Arrange): void {
    this.#latest = arrange;
    if (this.#stopped || this.#inFlight.size >= this.#pacing.framesInFlight) return;
    void this.#track(this.#quickFrame(arrange));
  }

  settled(): Promise<void> {
    return this.#track(Promise.all(this.#inFlight).then(() => this.#exactFrame()));
  }

  /** Nothing is drawn after this. */
  stop(): void {
    this.#stopped = true;
  }

  async #quickFrame(arrange: Arrange): Promise<void> {
    const { room } = this.#scene;
    const sent = performance.now();
    arrange(this.#size.width / this.#size.height);
    if (!this.#pacing.sortsInTurn) void room.keepSorted(0);
    await this.#render(this.#resolution.scale(this.#size.height));
    this.#resolution.record(performance.now() - sent);
    if (this.#pacing.sortsInTurn && !this.#stopped) await room.keepSorted(SORT_SLACK);
  }

  async #exactFrame(): Promise<void> {
    if (!this.#latest || this.#stopped) return;
    this.#latest(this.#size.width / this.#size.height);
    await this.#scene.room.sort();
    if (!this.#stopped) await this.#render(1);
  }

  #render(scale: number): Promise<void> {
    const renderer = this.#renderer;
    const canvas = renderer.domElement;
    const width = Math.max(Math.round(this.#size.width * scale), 1);
    const height = Math.max(Math.round(this.#size.height * scale), 1);
    if (width !== canvas.width || height !== canvas.height) renderer.setSize(width, height, false);
    this.#scene.render();
    return gpuFinished(renderer.getContext() as WebGL2RenderingContext);
  }

  #track(frame: Promise<void>): Promise<void> {
    const tracked = frame.finally(() => this.#inFlight.delete(tracked));
    this.#inFlight.add(tracked);
    return tracked;
  }
}
