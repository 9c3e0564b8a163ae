import { DetailedError, defaultOptions, Upload } from 'tus-js-client';
import { PASS_HEADER, UPLOAD_ENDPOINT, uploadMetadata } from '#contracts/upload.ts';
import { readPass } from './pass.ts';

/** Under the body limit of common proxies and CDNs. */
const CHUNK_BYTES = 16 * 1024 * 1024;
const RETRY_DELAYS_MS = [0, 1000, 3000, 5000, 10_000, 20_000, 30_000];

export interface Sending {
  file: File;
  /** As contracts/upload.ts reads it. */
  metadata: Record<string, string>;
  pass: string | undefined;
  signal: AbortSignal;
  onProgress(fraction: number): void;
}

export class LostConnection extends Error {}

function inWords(error: Error): Error {
  const response = error instanceof DetailedError ? error.originalResponse : null;
  const isOurs = response?.getHeader('Tus-Resumable') && response.getBody();
  return isOurs
    ? new Error(isOurs)
    : new LostConnection(
        'The connection was lost. What was sent is kept: carry on when it is back.',
      );
}

function fingerprintOf({ name, size, lastModified }: File): string {
  return [name, size, lastModified].join('/');
}

/** What was chosen for this file when an upload of it began, if that upload is unfinished. */
export async function unfinishedUploadOf(file: File) {
  const [earlier] =
    (await defaultOptions.urlStorage?.findUploadsByFingerprint(fingerprintOf(file))) ?? [];
  return uploadMetadata.safeParse(earlier?.metadata).data;
}

const headersFor = (pass: string | undefined): Record<string, string> =>
  pass ? { [PASS_HEADER]: pass } : {};

/** If the server does not hear of it, it discards the upload itself in a few days. */
async function discard(url: string, pass: string | undefined): Promise<void> {
  await fetch(url, { method: 'DELETE', headers: headersFor(pass) }).catch(() => {});
}

export async function discardUploadOf(file: File, pass: string | undefined): Promise<void> {
  const { urlStorage } = defaultOptions;
  for (const earlier of (await urlStorage?.findUploadsByFingerprint(fingerprintOf(file))) ?? []) {
    if (earlier.uploadUrl) await discard(earlier.uploadUrl, pass);
    await urlStorage?.removeUpload(earlier.urlStorageKey);
  }
}

/** A pass has one upload at a time, so another file takes the place of the one that it has begun. */
async function freePass(pass: string, keptUrl: string | null | undefined): Promise<void> {
  const now = await readPass(pass);
  if (now?.state !== 'sending' || keptUrl?.endsWith(now.id)) return;
  await discard(`${UPLOAD_ENDPOINT}/${now.id}`, pass);
}

/** Uploads a file, from where an earlier try of the same one stopped. Returns the job's id. */
export function sendFile({ file, metadata, pass, signal, onProgress }: Sending): Promise<string> {
  signal.throwIfAborted();
  return new Promise((resolve, reject) => {
    const upload = new Upload(file, {
      endpoint: UPLOAD_ENDPOINT,
      metadata,
      headers: headersFor(pass),
      chunkSize: CHUNK_BYTES,
      retryDelays: RETRY_DELAYS_MS,
      removeFingerprintOnSuccess: true,
      fingerprint: async () => fingerprintOf(file),
      // On any failed HEAD the library would begin again from nothing. Throwing makes it retry.
      onAfterResponse(request, response) {
        const isTrouble = request.getMethod() === 'HEAD' && response.getStatus() >= 500;
        if (isTrouble) throw new Error('The server is not ready.');
      },
      // Also while offline, where the library's own rule gives up at once.
      onShouldRetry({ originalResponse }) {
        const status = originalResponse?.getStatus() ?? 0;
        // A full disk does not pass in a minute.
        if (status === 507) return false;
        return status < 400 || status >= 500 || status === 409 || status === 423;
      },
      onProgress: (sent, total) => onProgress(total === 0 ? 1 : sent / total),
      onSuccess: () => resolve(String(upload.url?.split('/').at(-1))),
      onError: (error) => reject(inWords(error)),
    });
    signal.addEventListener('abort', () => {
      void upload.abort();
      reject(signal.reason);
    });
    upload.findPreviousUploads().then(async ([earlier]) => {
      if (pass) await freePass(pass, earlier?.uploadUrl);
      if (earlier) upload.resumeFromPreviousUpload(earlier);
      if (!signal.aborted) upload.start();
    }, reject);
  });
}
