/** The arena's splats, drawn by Spark after the fighters and tested against their depth. */
import { SparkRenderer, SplatMesh } from '@sparkjsdev/spark';
import {
  Matrix4,
  type PerspectiveCamera,
  type Scene,
  type Texture,
  type WebGLRenderer,
} from 'three';
import type { ArenaManifest } from '#contracts/arena.ts';
import type { Shot } from '../camera.ts';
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
  follow(shot: Shot): void;
  /** Resolves once the splats are sorted for where the camera now is, or has since moved. */
  sort(): Promise<void>;
  /** Starts a sort, unless one is running or the camera hasn't moved. */
  keepSorted(): void;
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
  const shader = extendSplatShader(spark.material, survey, arena.play.fighterScale, shadows);
  const underlay = createUnderlay(survey, arena.look.light, shadows);
  scene.add(spark, splats, underlay);

  const sortedFor = new Matrix4().makeScale(0, 0, 0);
  let sorting: Promise<void> | null = null;
  let disposed = false;

  function startSort(): Promise<void> | null {
    if (sorting || disposed || sortedFor.equals(camera.matrixWorld)) return sorting;
    sortedFor.copy(camera.matrixWorld);
    sorting = spark
      .update({ scene, camera })
      .catch((error: unknown) => {
        // Disposing rejects the sort that it interrupts, and so does losing the context.
        if (!disposed && !renderer.getContext().isContextLost()) throw error;
      })
      .finally(() => {
        sorting = null;
      });
    return sorting;
  }

  return {
    follow: (shot) => shader.follow(shot, camera),
    async sort() {
      await sorting;
      await startSort();
    },
    keepSorted: () => void startSort(),
    dispose() {
      disposed = true;
      for (const owned of [spark, splats, shader, underlay.geometry, underlay.material]) {
        owned.dispose();
      }
    },
  };
}
