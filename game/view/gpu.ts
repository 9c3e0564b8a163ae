/** What the browser draws with, and how far behind it is. */
import type { WebGLRenderer } from 'three';

const SOFTWARE_RENDERERS = /swiftshader|llvmpipe|softpipe|software|basic render/i;
const POLL_MS = 4;

const linked = new WeakSet<object>();

export type Graphics = 'hardware' | 'software';

/** Asks a spare canvas, since a context's options are fixed once it exists. */
export function graphicsName(): string {
  const gl = document.createElement('canvas').getContext('webgl2');
  if (!gl) {
    throw new Error(
      'The fight needs WebGL2, which this browser lacks or has switched off. ' +
        'Turn on graphics acceleration in its settings, or try another browser.',
    );
  }
  const names = gl.getExtension('WEBGL_debug_renderer_info');
  const name = String(gl.getParameter(names?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return name;
}

let probed: Graphics | null = null;

/** Throws an error for the player where there is no WebGL2. */
export function probeGraphics(): Graphics {
  probed ??= SOFTWARE_RENDERERS.test(graphicsName()) ? 'software' : 'hardware';
  return probed;
}

/** Resolves, without ever blocking the page, once all that has been sent to the GPU is done. */
export async function gpuFinished(gl: WebGL2RenderingContext): Promise<void> {
  const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  if (!fence) return;
  gl.flush();
  // A lost context answers null, which ends the wait too.
  while (gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
  gl.deleteSync(fence);
}

/** Lets the page breathe between two steps of loading. With the GPU idle, the next waits for nothing. */
export async function nextTask(renderer: WebGLRenderer, signal: AbortSignal): Promise<void> {
  await gpuFinished(renderer.getContext() as WebGL2RenderingContext);
  signal.throwIfAborted();
}

/** A program's first use asks the GPU about it, and would wait there behind whatever is being drawn. */
export async function linkPrograms(renderer: WebGLRenderer, signal: AbortSignal): Promise<void> {
  for (const program of [...(renderer.info.programs ?? [])]) {
    if (linked.has(program)) continue;
    await nextTask(renderer, signal);
    if (program.program) program.getUniforms();
    linked.add(program);
  }
}
