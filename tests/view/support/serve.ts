/** Serves one bundled script as a page on loopback, beside the project's public files. */
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { build } from 'esbuild';

const PUBLIC = join(import.meta.dirname, '../../../public');
const WORKER = join(import.meta.dirname, '../../../game/view/loading/splats.worker.ts');
const PAGE =
  '<!doctype html><link rel="icon" href="data:,"><body style="margin:0"><script type="module" src="/page.js"></script>';

export interface Site {
  readonly url: string;
  close(): void;
}

async function bundle(script: string): Promise<string | undefined> {
  const built = await build({ entryPoints: [script], bundle: true, format: 'esm', write: false });
  return built.outputFiles[0]?.text;
}

/** `files` are served by path, ahead of the public folder. */
export async function servePage(
  script: string,
  files: Readonly<Record<string, Uint8Array>> = {},
): Promise<Site> {
  const scripts = { '/page.js': await bundle(script), '/splats.worker.ts': await bundle(WORKER) };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? '/', 'http://127.0.0.1');
    // An isolated page has a finer clock.
    response.setHeader('cross-origin-opener-policy', 'same-origin');
    response.setHeader('cross-origin-embedder-policy', 'require-corp');
    if (pathname === '/') return response.setHeader('content-type', 'text/html').end(PAGE);
    if (pathname === '/page.js' || pathname === '/splats.worker.ts') {
      return response.setHeader('content-type', 'text/javascript').end(scripts[pathname]);
    }
    const body = files[pathname] ?? (await readFile(join(PUBLIC, pathname)).catch(() => null));
    response.statusCode = body ? 200 : 404;
    return response.end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    close: () => server.close().closeAllConnections(),
  };
}
