import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { extname } from 'node:path';
import { Readable } from 'node:stream';
import { isUnfinished } from '#contracts/job.ts';
import type { JobWatchers } from '../jobs/watchers.ts';

const CONTENT_TYPES: Record<string, string> = { '.json': 'application/json', '.jpg': 'image/jpeg' };

export function missing(): Response {
  return new Response('Not found', { status: 404 });
}

/**
 * The file never changes, but who may see it can. So only the browser keeps a copy, and it asks
 * before each use.
 */
export async function guardedFile(request: Request, file: string): Promise<Response> {
  const { size, mtimeMs } = await stat(file);
  const validity = {
    ETag: `"${size}-${Math.round(mtimeMs)}"`,
    'Cache-Control': 'private, no-cache',
  };
  if (request.headers.get('If-None-Match') === validity.ETag) {
    return new Response(null, { status: 304, headers: validity });
  }
  return new Response(Readable.toWeb(createReadStream(file)) as ReadableStream, {
    headers: {
      ...validity,
      'Content-Type': CONTENT_TYPES[extname(file)] ?? 'application/octet-stream',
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
