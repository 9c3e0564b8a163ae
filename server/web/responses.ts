import { open } from 'node:fs/promises';
import { extname } from 'node:path';
import { Readable } from 'node:stream';
import { isUnfinished } from '#contracts/job.ts';
import type { JobWatchers } from '../jobs/watchers.ts';

const CONTENT_TYPES: Record<string, string> = {
  '.json': 'application/json',
  '.jpg': 'image/jpeg',
  '.webp': 'image/webp',
  '.glb': 'model/gltf-binary',
};

export function missing(): Response {
  return new Response('Not found', { status: 404 });
}

function nullIfMissing(error: NodeJS.ErrnoException): null {
  if (error.code === 'ENOENT') return null;
  throw error;
}

/**
 * Who may see the file can change. So only the browser keeps a copy, and it asks before each use.
 * A file that is replaced meanwhile is still sent whole.
 */
export async function guardedFile(request: Request, path: string | null): Promise<Response> {
  const file = path === null ? null : await open(path).catch(nullIfMissing);
  if (path === null || file === null) return missing();
  const { size, mtimeMs } = await file.stat();
  const validity = {
    ETag: `"${size}-${Math.round(mtimeMs)}"`,
    'Cache-Control': 'private, no-cache',
  };
  if (request.headers.get('If-None-Match') === validity.ETag) {
    await file.close();
    return new Response(null, { status: 304, headers: validity });
  }
  return new Response(Readable.toWeb(file.createReadStream()) as ReadableStream, {
    headers: {
      ...validity,
      'Content-Type': CONTENT_TYPES[extname(path)] ?? 'application/octet-stream',
      'Content-Length': String(size),
    },
  });
}

/** Server-sent events, each the whole of a job's progress, until the job has ended. */
export function progressStream(watchers: JobWatchers, id: string): Response {
  let unwatch = () => {};
  const events = new ReadableStream<Uint8Array>({
    start(stream) {
      unwatch = watchers.watch(id, (progress) => {
        if (progress) stream.enqueue(Buffer.from(`data: ${JSON.stringify(progress)}\n\n`));
        if (!progress || !isUnfinished(progress.status)) stream.close();
      });
    },
    cancel: () => unwatch(),
  });
  return new Response(events, {
    headers: {
      'Content-Type': 'text/event-stream',
      // Compression and proxies would otherwise hold events back.
      'Cache-Control': 'no-store, no-transform',
      'X-Accel-Buffering': 'no',
    },
  });
}
