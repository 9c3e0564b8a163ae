/** The arena's splats, drawn by Spark after the fighters and tested against their depth. */

import {
  Color,
  MathUtils,
  type PerspectiveCamera,
  Plane,
  type Scene,
  SRGBColorSpace,
  type Texture,
  type WebGLRenderer,
} from 'three';
import type { ArenaManifest } from '#contracts/arena.ts';
import type { Joints } from '../body/skeleton.ts';
import type { Shot } from '../camera/shot.ts';
import { type Leeway, Sight } from '../culling/sight.ts';
import type { Indexed, Levels } from '../loading/messages.ts';
import { Movers } from '../props/movers.ts';
import { lap } from '../timing.ts';
import { type CoverageUniforms, coverageUniforms } from './coverage.ts';
import { Cutaway } from './cutaway.ts';
import { Peepholes } from './peepholes.ts';
import { Sorter } from './sorter.ts';
import { meshOf, SplatSet } from './splat-set.ts';
import { extendSplatShader } from './splat-shader.ts';
import { extentsOf } from './survey.ts';
import { Underlay } from './underlay.ts';

/** For a camera that stands still. One that moves gets as much again as it came since the last sort, twice. */
const LEEWAY: Readonly<Leeway> = { slack: 0.06, turn: MathUtils.degToRad(3) };
const MOST_LEEWAY: Readonly<Leeway> = { slack: 0.6, turn: MathUtils.degToRad(25) };
/** Chunks reach well past the picture, so a camera may overstep its leeway by this much unnoticed. */
const FORGIVEN: Readonly<Leeway> = { slack: 0.4, turn: MathUtils.degToRad(6) };

export interface Limits {
  /** Splats, and metres. */
  readonly budget: number;
  readonly distance: number;
}

interface RoomOptions {
  readonly renderer: WebGLRenderer;
  readonly scene: Scene;
  readonly camera: PerspectiveCamera;
  readonly arena: ArenaManifest;
  readonly shadows: Texture;
}

export class Room {
  readonly cutaway: Cutaway;
  readonly peepholes: Peepholes;
  readonly movers: Movers;
  /** Null until the first sort. */
  splats: SplatSet | null = null;
  /** Of the sharpest file so far. */
  splatCount = 0;
  readonly #options: RoomOptions;
  readonly #sorter: Sorter;
  readonly #underlay: Underlay;
  readonly #coverage: CoverageUniforms;
  readonly #brightness = { value: 1 };
  readonly #backdrop = new Color();
  readonly #lifetime = new AbortController();
  /** What has loaded, and takes effect with a sort. */
  readonly #arrivals: (() => void)[] = [];
  readonly #owned = new Set<{ dispose(): void }>();
  readonly #solid = new Plane();
  /** Of the latest sort, and of the one that is on the screen. */
  readonly #planned = { sight: new Sight(), budget: 0, distance: 0, expectsCut: false };
  readonly #shown = { sight: new Sight(), isWhole: false };
  #expectsCut = false;
  #sorting: Promise<void> | null = null;

  constructor(options: RoomOptions) {
    const { renderer, scene, camera, arena, shadows } = options;
    const extents = extentsOf(arena.play);
    const lighting = { shadows: { value: shadows }, brightness: this.#brightness };
    this.#options = options;
    this.#sorter = new Sorter(renderer);
    this.cutaway = new Cutaway(extents.bounds, arena.play.fighterScale);
    this.peepholes = new Peepholes(this.cutaway);
    this.#coverage = coverageUniforms(arena.look.coverage);
    this.movers = new Movers(arena.look);
    extendSplatShader(this.#sorter.spark.material, this.cutaway, this.movers, {
      ...this.#coverage,
      ...lighting,
      viewToArena: { value: camera.matrixWorld },
      fighterScale: { value: arena.play.fighterScale },
    });
    this.#underlay = new Underlay(extents, arena.look.light, lighting);
    scene.add(this.#sorter.spark, this.#underlay).background = this.#backdrop;
  }

  /** Prepares splats, which then replace the last ones at a sort. */
  async adopt(indexed: Indexed): Promise<void> {
    const { scene, camera } = this.#options;
    const splats = new SplatSet(indexed);
    this.#owned.add(splats);
    this.movers.extend(splats.whole);
    await this.#sorter.warm(splats.whole, camera, this.#lifetime.signal);
    this.splatCount = splats.whole.numSplats;
    this.#arrivals.push(() => {
      if (this.splats && this.#owned.delete(this.splats)) this.splats.dispose();
      this.splats = splats;
      scene.add(splats);
      this.movers.touchAll();
      this.cutaway.survey(splats.heights);
      this.#underlay.paint(splats.heights.floorColour);
    });
  }

  /** Of the splats that were adopted last. */
  async adoptLevels({ splats, runs }: Levels): Promise<void> {
    const mesh = meshOf(splats);
    this.#owned.add(mesh);
    await this.#sorter.warm(mesh, this.#options.camera, this.#lifetime.signal);
    this.#arrivals.push(() => {
      this.#owned.delete(mesh);
      this.splats?.addLevels(mesh, runs);
    });
  }

  /** `brightness` is the share of its own that the room keeps. */
  follow(shot: Shot, bodies: readonly Joints[], brightness: number, expectsCut = false): void {
    const [r, g, b] = this.#options.arena.look.light.backdrop;
    this.#backdrop.setRGB(r * brightness, g * brightness, b * brightness, SRGBColorSpace);
    this.#brightness.value = brightness;
    this.#expectsCut = expectsCut;
    this.cutaway.follow(shot, this.#options.camera, bodies);
  }

  /** The camera has gone so far from the sort on the screen that a frame would have holes. */
  get isBehindCamera(): boolean {
    const { camera } = this.#options;
    const { sight, isWhole } = this.#shown;
    if (!this.splats) return true;
    if (isWhole) return false;
    return (
      sight.moveTo(camera) > sight.leeway.slack + FORGIVEN.slack ||
      sight.turnTo(camera) > sight.leeway.turn + FORGIVEN.turn
    );
  }

  /** Resolves once all that has loaded is sorted for just where the camera is. */
  async sort(limits: Limits): Promise<void> {
    await this.#sorting;
    await this.#sort(limits, LEEWAY, false, true);
  }

  /** Starts a sort, unless one is running or the last still does, with all within `slack` metres of it. */
  async keepSorted(limits: Limits, slack: number, mayExpectCut: boolean): Promise<void> {
    if (this.#sorting) return;
    const { camera, arena } = this.#options;
    const { sight, budget, distance } = this.#planned;
    const expectsCut = mayExpectCut && this.#expectsCut;
    const [moved, turned, drift] = [sight.moveTo(camera), sight.turnTo(camera), this.movers.drift];
    const stillDoes =
      Math.max(moved, drift) <= slack * arena.play.fighterScale &&
      turned <= sight.leeway.turn / 2 &&
      limits.budget === budget &&
      limits.distance === distance &&
      expectsCut === this.#planned.expectsCut;
    // Until a sort of other meshes ends, Spark shows the props where they were before it.
    const mayArrive = drift === 0 || !this.splats;
    if (stillDoes && !(mayArrive && this.#arrivals.length > 0)) return;
    const leeway = {
      slack: Math.min(LEEWAY.slack + 2 * moved, MOST_LEEWAY.slack),
      turn: Math.min(LEEWAY.turn + 2 * turned, MOST_LEEWAY.turn),
    };
    await this.#sort(limits, leeway, expectsCut, mayArrive);
  }

  /** Culls, which is all of a sort that is our own work. */
  plan({ budget, distance }: Limits, leeway: Leeway = LEEWAY, expectsCut = false): void {
    const sight = this.#planned.sight.take(this.#options.camera, leeway, distance);
    Object.assign(this.#planned, { budget, distance, expectsCut });
    const solid = this.cutaway.solidBehind(leeway.slack, this.#solid);
    this.splats?.plan({ sight, solid, budget, expectsCut }, this.movers);
  }

  dispose(): void {
    this.#lifetime.abort();
    const parts = [this.#sorter.spark, this.cutaway, this.peepholes, this.movers, this.#underlay];
    for (const part of [...parts, this.#coverage.doubts.value, ...this.#owned]) part.dispose();
  }

  async #sort(limits: Limits, leeway: Leeway, expectsCut: boolean, mayArrive: boolean) {
    const { renderer, scene, camera } = this.#options;
    const { signal } = this.#lifetime;
    if (signal.aborted) return;
    if (mayArrive) for (const arrive of this.#arrivals.splice(0)) arrive();
    if (!this.splats) return;
    this.plan(limits, leeway, expectsCut);
    this.movers.sortFromHere();
    const sorted = this.#sorter.sort(this.splats, scene, camera);
    lap('sort');
    this.#sorting = sorted
      .then(() => {
        this.#shown.sight.standAs(this.#planned.sight);
        this.#shown.isWhole = expectsCut;
      })
      .catch((error: unknown) => {
        // Disposing rejects the sort that it interrupts, and so does losing the context.
        if (!signal.aborted && !renderer.getContext().isContextLost()) throw error;
      })
      .finally(() => {
        this.#sorting = null;
      });
    await this.#sorting;
  }
}
