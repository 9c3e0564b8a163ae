/** Draws a scene as often, as large and in as many splats as the GPU can keep up with. */
import type { WebGLRenderer } from 'three';
import type { FightScene } from './fight-scene.ts';
import { type Graphics, gpuFinished } from './gpu.ts';
import { LEAST_BUDGET } from './loading/sharpening.ts';
import { Resolution } from './resolution.ts';
import type { Limits } from './room/room.ts';
import { startLaps } from './timing.ts';
import { FIRST_VIEW_SETTINGS } from './view-settings.ts';

/**
 * A real GPU reports a frame done a frame or two late, so it needs a few in flight to stay busy.
 * In software, sorts take turns with frames: reading depths back would block the page behind one.
 * The slack is the metres at fighter scale that the camera may move before a sort is worth its cost.
 */
const PACING = {
  hardware: { framesInFlight: 3, budgetMs: 42, sortsInTurn: false, slack: 0.02 },
  software: { framesInFlight: 1, budgetMs: 100, sortsInTurn: true, slack: 0.25 },
} as const;

/** Sets the scene up for one frame. */
type Arrange = (aspect: number) => void;
type OnDrawn = (canvas: HTMLCanvasElement) => void;

export interface Effort {
  /** The share of the screen's width and height that is drawn. */
  readonly scale: number;
  readonly budget: number;
}

export class Pacer {
  settings = FIRST_VIEW_SETTINGS;
  /** How many frames have been sent to the GPU. */
  frames = 0;
  readonly #renderer: WebGLRenderer;
  readonly #scene: FightScene;
  readonly #pacing: (typeof PACING)[Graphics];
  readonly #resolution: Resolution;
  readonly #inFlight = new Set<Promise<void>>();
  #size: { readonly width: number; readonly height: number };
  #latest: Arrange | null = null;
  #settling = 0;
  #stopped = false;

  constructor(renderer: WebGLRenderer, scene: FightScene, graphics: Graphics) {
    this.#renderer = renderer;
    this.#scene = scene;
    this.#pacing = PACING[graphics];
    this.#resolution = new Resolution(this.#pacing.budgetMs);
    this.#size = { width: renderer.domElement.width, height: renderer.domElement.height };
  }

  /** What quick frames are drawn with just now. */
  get effort(): Effort {
    const { resolutionScale, splatBudget } = this.settings;
    const most = Math.min(splatBudget, this.#scene.room.splatCount);
    return {
      scale: resolutionScale * this.#resolution.scale(resolutionScale * this.#size.height),
      budget: Math.max(Math.round(most * this.#resolution.splatShare), LEAST_BUDGET),
    };
  }

  /** In the screen's own pixels. */
  resize(width: number, height: number): void {
    this.#size = { width: Math.max(width, 1), height: Math.max(height, 1) };
  }

  draw(arrange: Arrange): void {
    this.#latest = arrange;
    const isBusy = this.#settling > 0 || this.#inFlight.size >= this.#pacing.framesInFlight;
    if (!this.#stopped && !isBusy) void this.#track(this.#quickFrame(arrange));
  }

  /** All of a frame's work but the GPU's. */
  rehearse(arrange: Arrange): void {
    this.#arrange(arrange);
    this.#scene.room.plan(this.#limits(this.effort.budget));
  }

  settled(onDrawn?: OnDrawn): Promise<void> {
    this.#settling++;
    const frame = Promise.all(this.#inFlight).then(() => this.#exactFrame(onDrawn));
    return this.#track(frame.finally(() => this.#settling--));
  }

  /** Nothing is drawn after this. */
  stop(): void {
    this.#stopped = true;
  }

  async #quickFrame(arrange: Arrange): Promise<void> {
    const { room } = this.#scene;
    const { sortsInTurn, slack } = this.#pacing;
    const { scale, budget } = this.effort;
    const sort = (): Promise<void> => room.keepSorted(this.#limits(budget), slack, !sortsInTurn);
    this.#arrange(arrange);
    if (!sortsInTurn) void sort();
    else if (room.isBehindCamera) await sort();
    // The last frame stays on the screen rather than one with holes.
    if (room.isBehindCamera || this.#stopped) return;
    const sent = performance.now();
    await this.#render(scale);
    this.#resolution.record(performance.now() - sent);
    if (sortsInTurn && !this.#stopped) await sort();
  }

  async #exactFrame(onDrawn?: OnDrawn): Promise<void> {
    if (!this.#latest || this.#stopped) return;
    this.#arrange(this.#latest);
    // It may be the first, whose every step is slow. So each gets a task of its own.
    await this.#finished();
    await this.#scene.room.sort(this.#limits(this.settings.splatBudget));
    await this.#finished();
    if (this.#stopped) return;
    const finished = this.#render(this.settings.resolutionScale);
    onDrawn?.(this.#renderer.domElement);
    await finished;
  }

  #limits(budget: number): Limits {
    return { budget, distance: this.settings.cullingDistance };
  }

  #arrange(arrange: Arrange): void {
    startLaps();
    arrange(this.#size.width / this.#size.height);
  }

  #render(scale: number): Promise<void> {
    const renderer = this.#renderer;
    const canvas = renderer.domElement;
    const width = Math.max(Math.round(this.#size.width * scale), 1);
    const height = Math.max(Math.round(this.#size.height * scale), 1);
    if (width !== canvas.width || height !== canvas.height) renderer.setSize(width, height, false);
    startLaps();
    this.#scene.render();
    this.frames++;
    return this.#finished();
  }

  #finished(): Promise<void> {
    return gpuFinished(this.#renderer.getContext() as WebGL2RenderingContext);
  }

  #track(frame: Promise<void>): Promise<void> {
    const tracked = frame.finally(() => this.#inFlight.delete(tracked));
    this.#inFlight.add(tracked);
    return tracked;
  }
}
