/** Sends a large texture to the GPU a strip at a time, so that no task of the page is long. */
import { Box3, Data3DTexture, type DataArrayTexture, Vector3, type WebGLRenderer } from 'three';
import { nextTask } from '../gpu.ts';

/** Two megabytes, of the widest of Spark's textures. */
const STRIP_ROWS = 64;

export async function uploadInStrips(
  renderer: WebGLRenderer,
  texture: DataArrayTexture,
  signal: AbortSignal,
): Promise<void> {
  const { data, width, height, depth } = texture.image;
  if (height <= STRIP_ROWS) return;
  // From a texture that it has never seen, the renderer copies what is in memory.
  const inMemory = new Data3DTexture(data, width, height, depth);
  texture.source.dataReady = false;
  await nextTask(renderer, signal);
  renderer.initTexture(texture);
  for (let layer = 0; layer < depth; layer++) {
    for (let row = 0; row < height; row += STRIP_ROWS) {
      await nextTask(renderer, signal);
      const from = new Vector3(0, row, layer);
      const to = new Vector3(width, Math.min(row + STRIP_ROWS, height), layer + 1);
      renderer.copyTextureToTexture(inMemory, texture, new Box3(from, to), from);
    }
  }
  texture.source.dataReady = true;
}
