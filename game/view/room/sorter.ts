/**
 * Has Spark sort the splats that culling leaves. They are struck from the depths that it reads back, so
 * no mesh ever changes: what is drawn and the order that it is drawn in take effect together.
 */

import { SparkRenderer, type SplatAccumulator, type SplatMesh } from '@sparkjsdev/spark';
import {
  DataArrayTexture,
  Matrix4,
  Mesh,
  type PerspectiveCamera,
  PlaneGeometry,
  type Scene,
  type WebGLRenderer,
} from 'three';
import { linkPrograms, nextTask } from '../gpu.ts';
import type { SplatSet } from './splat-set.ts';
import { uploadInStrips } from './upload.ts';

interface Reading {
  readonly current: SplatAccumulator;
  readonly readback: Uint32Array;
}

export class Sorter {
  readonly spark: SparkRenderer;
  readonly #renderer: WebGLRenderer;
  #sorting: SplatSet | null = null;

  constructor(renderer: WebGLRenderer) {
    this.#renderer = renderer;
    this.spark = new SparkRenderer({
      renderer,
      // Left to itself, Spark regenerates every splat on every frame, however far behind its sort is.
      autoUpdate: false,
      enableLod: false,
      minAlpha: 2 / 255,
    });
    const inner = this.spark as unknown as { readbackDepth?(reading: Reading): Promise<unknown> };
    const read = inner.readbackDepth?.bind(inner);
    if (!read) throw new Error('Spark has changed: it should have a method "readbackDepth"');
    inner.readbackDepth = async (reading) => {
      await read(reading);
      const { mapping } = reading.current;
      const baseOf = (mesh: SplatMesh): number =>
        mapping.find(({ node }) => node === mesh)?.base ?? 0;
      this.#sorting?.strike(reading.readback, baseOf);
    };
  }

  /** By the set's plan, which must not change until this resolves. */
  async sort(splats: SplatSet, scene: Scene, camera: PerspectiveCamera): Promise<void> {
    this.#sorting = splats;
    await this.spark.update({ scene, camera });
    if (this.spark.orderingTexture) this.#renderer.initTexture(this.spark.orderingTexture);
  }

  /** Compiles what places a mesh's splats, and uploads them, a little in each task. */
  async warm(mesh: SplatMesh, camera: PerspectiveCamera, signal: AbortSignal): Promise<void> {
    const renderer = this.#renderer;
    await nextTask(renderer, signal);
    const viewToWorld = new Matrix4();
    mesh.update({ renderer, object: mesh, time: 0, deltaTime: 0, viewToWorld, globalEdits: [] });
    const { program, material } = this.spark.display.prepareProgramMaterial(mesh.generator);
    program.update();
    const values = Object.values(material.uniforms).map(
      ({ value }) => value?.textureArray ?? value,
    );
    for (const texture of values.filter((value) => value instanceof DataArrayTexture)) {
      await uploadInStrips(renderer, texture, signal);
    }
    await nextTask(renderer, signal);
    await renderer.compileAsync(new Mesh(new PlaneGeometry(), material), camera);
    await linkPrograms(renderer, signal);
    signal.throwIfAborted();
  }
}
