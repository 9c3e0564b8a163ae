import { extname } from 'node:path';
import { Readable } from 'node:stream';
import { isUnfinished } from '#contracts/job.ts';
import type { Blobs } from '../blobs.ts';
import type { JobWatchers } from '../jobs/watchers.ts';

const RECHECK_MS = 30_000;
/** A proxy closes a connection that stays silent. */
const REPEAT_MS = 15_000;

const CONTENT_TYPES: Record<string, string> = {
  '.json': 'application/json',
  '.jpg': 'image/jpeg',
  '.webp': 'image/webp',
  '.glb': 'model/gltf-binary',
};

export function missing(): Response {
  return new Response('Not found', { status: 404 });
}

/**
 * Who may see the file can change. So only the browser keeps a copy, and it asks before each use.
 * A file that is replaced meanwhile is still sent whole.
 */
export async function guardedFile(
  request: Request,
  blobs: Blobs,
  key: string | null,
): Promise<Response> {
  const blob = key === null ? null : await blobs.open(key);
  if (key === null || blob === null) return missing();
  const validity = {
    ETag: `"${blob.bytes}-${blob.modified.getTime()}"`,
    'Cache-Control': 'private, no-cache',
  };
  const isKnown = request.headers.get('If-None-Match') === validity.ETag;
  if (isKnown || request.method === 'HEAD') blob.stream.destroy();
  if (isKnown) return new Response(null, { status: 304, headers: validity });
  const body = request.method === 'HEAD' ? null : (Readable.toWeb(blob.stream) as ReadableStream);
  return new Response(body, {
    headers: {
      ...validity,
      'Content-Type': CONTENT_TYPES[extname(key)] ?? 'application/octet-stream',
      'Content-Length': String(blob.bytes),
    },
  });
}

/**
 * Server-sent events, each the whole of a job's progress when it has changed, until the job has ended or `mayWatch`
 * says no. That is asked now and then, since a session can end while its stream is open.
 */
export function progressStream(
  watchers: JobWatchers,
  id: string,
  mayWatch: () => Promise<boolean>,
): Response {
  let stop = () => {};
  const events = new ReadableStream<Uint8Array>({
    start(stream) {
      let isOpen = true;
      const close = () => {
        if (isOpen) stream.close();
        stop();
      };
      let last = { event: '', at: 0 };
      const send = (event: string) => {
        if (event === last.event && Date.now() < last.at + REPEAT_MS) return;
        last = { event, at: Date.now() };
        stream.enqueue(Buffer.from(event));
      };
      const unwatch = watchers.watch(id, (progress) => {
        // Each event replaces the last, so a reader that is behind misses nothing.
        const isLast = !progress || !isUnfinished(progress.status);
        if (progress && (isLast || (stream.desiredSize ?? 0) > 0)) {
          send(`data: ${JSON.stringify(progress)}\n\n`);
        }
        if (isLast) close();
      });
      const check = () => mayWatch().then((may) => may || close(), close);
      // Streams that open together, as after a restart, must not all ask together.
      const checking = setInterval(check, RECHECK_MS * (1 - Math.random() / 2));
      stop = () => {
        isOpen = false;
        unwatch();
        clearInterval(checking);
      };
    },
    cancel: () => stop(),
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
