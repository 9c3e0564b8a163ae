/** The arena's splats, drawn by Spark after the fighters and tested against their depth. */
import { SparkRenderer, SplatMesh } from '@sparkjsdev/spark';
import {
  Color,
  type PerspectiveCamera,
  type Scene,
  SRGBColorSpace,
  type Texture,
  Vector3,
  type WebGLRenderer,
} from 'three';
import type { ArenaManifest } from '#contracts/arena.ts';
import type { Joints } from '../body/skeleton.ts';
import type { Shot } from '../camera/shot.ts';
import { Movers } from '../props/movers.ts';
import { coverageUniforms } from './coverage.ts';
import { Cutaway } from './cutaway.ts';
import { extendSplatShader } from './splat-shader.ts';
import { surveyRoom } from './survey.ts';
import { createUnderlay } from './underlay.ts';

export async function parseSplats(file: ArrayBuffer, fileName: string): Promise<SplatMesh> {
  const splats = new SplatMesh({ fileBytes: file, fileName, editable: false, raycastable: false });
  await splats.initialized;
  if (splats.numSplats === 0) throw new Error('it holds no splats');
  return splats;
}

export interface Room {
  readonly cutaway: Cutaway;
  readonly movers: Movers;
  /** `brightness` is the share of its own that the room keeps. */
  follow(shot: Shot, bodies: readonly Joints[], brightness: number): void;
  /** Resolves once the splats are sorted for where the camera now is. */
  sort(): Promise<void>;
  /** Starts a sort, unless one is running, or camera and props are within `slack` of the last one. */
  keepSorted(slack: number): Promise<void>;
  dispose(): void;
}

interface RoomOptions {
  readonly renderer: WebGLRenderer;
  readonly scene: Scene;
  readonly camera: PerspectiveCamera;
  readonly arena: ArenaManifest;
  readonly splats: SplatMesh;
  readonly shadows: Texture;
}

export function createRoom({ renderer, scene, camera, arena, splats, shadows }: RoomOptions): Room {
  const spark = new SparkRenderer({
    renderer,
    // Left to itself, Spark regenerates every splat on every frame, however far behind its sort is.
    autoUpdate: false,
    enableLod: false,
    minAlpha: 2 / 255,
  });
  const survey = surveyRoom(arena.play, (visit) =>
    splats.forEachSplat((_index, centre, scales, _turn, opacity, colour) =>
      visit(centre, scales, opacity, colour),
    ),
  );
  const cutaway = new Cutaway(survey, arena.play.fighterScale);
  const lighting = { shadows: { value: shadows }, brightness: { value: 1 } };
  const coverage = coverageUniforms(arena.look.coverage);
  const movers = new Movers(splats, arena.look);
  extendSplatShader(spark.material, cutaway, movers, {
    ...coverage,
    ...lighting,
    viewToArena: { value: camera.matrixWorld },
    fighterScale: { value: arena.play.fighterScale },
  });
  const underlay = createUnderlay(survey, arena.look.light, lighting);
  const backdrop = new Color();
  scene.add(spark, splats, underlay).background = backdrop;

  // The order is by distance from the camera, so only the camera's position matters.
  const sortedFor = new Vector3().setScalar(Number.POSITIVE_INFINITY);
  let sorting: Promise<void> | null = null;
  let disposed = false;

  async function keepSorted(slack: number): Promise<void> {
    const moved =
      Math.max(sortedFor.distanceTo(camera.position), movers.drift) >
      slack * arena.play.fighterScale;
    if (sorting || disposed || !moved) return;
    sortedFor.copy(camera.position);
    movers.sortFromHere();
    sorting = spark
      .update({ scene, camera })
      .catch((error: unknown) => {
        // Disposing rejects the sort that it interrupts, and so does losing the context.
        if (!disposed && !renderer.getContext().isContextLost()) throw error;
      })
      .finally(() => {
        sorting = null;
      });
    await sorting;
  }

  return {
    cutaway,
    movers,
    follow(shot, bodies, brightness) {
      const [r, g, b] = arena.look.light.backdrop;
      backdrop.setRGB(r * brightness, g * brightness, b * brightness, SRGBColorSpace);
      lighting.brightness.value = brightness;
      cutaway.follow(shot, camera, bodies);
    },
    async sort() {
      await sorting;
      await keepSorted(0);
    },
    keepSorted,
    dispose() {
      disposed = true;
      for (const owned of [spark, splats, cutaway, movers, underlay.geometry, underlay.material]) {
        owned.dispose();
      }
      coverage.doubts.value.dispose();
    },
  };
}
