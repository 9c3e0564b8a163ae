/** Where tus puts what it is sent: straight into the blob store. */
import { open } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { FileStore } from '@tus/file-store';
import { S3Store } from '@tus/s3-store';
import { DataStore, Upload } from '@tus/server';
import type { Backend } from '../backend.ts';
import { isDiskFull, Rejection } from '../rejection.ts';
import { UPLOADS, uploadKey } from './files.ts';

/** Parts on their way to the bucket, for all uploads together. Each is a temporary file of 8 MB. */
const PARTS_AT_ONCE = 8;

export const diskFull = (): Rejection =>
  new Rejection(
    'no-room',
    'The server’s disk is full. What you have sent is kept: try again once there is room.',
  );

/** The original hides why a write failed, and answers before the bytes are on the disk. */
class FolderUploads extends FileStore {
  override async write(bytes: Readable, id: string, start: number): Promise<number> {
    const file = await open(`${this.directory}/${id}`, 'r+');
    const sink = file.createWriteStream({ start, flush: true });
    await pipeline(bytes, sink);
    return start + sink.bytesWritten;
  }
}

/**
 * The S3 store takes an unfinished part out of the bucket to add to it, and drops it if the request
 * breaks off. So the break is held back from it until it has stored all that came.
 */
class BucketUploads extends S3Store {
  override async write(bytes: Readable, id: string, start: number): Promise<number> {
    let broken: unknown;
    async function* untilBroken(): AsyncGenerator<Buffer> {
      try {
        yield* bytes;
      } catch (error) {
        broken = error;
      }
    }
    const end = await super.write(Readable.from(untilBroken(), { objectMode: false }), id, start);
    if (broken) throw broken;
    return end;
  }
}

function storeOf({ blobs }: Backend): { inner: DataStore; nameOf: (id: string) => string } {
  if (blobs.bucket === null) {
    return { inner: new FolderUploads({ directory: blobs.path(UPLOADS) }), nameOf: (id) => id };
  }
  const options = { s3ClientConfig: blobs.bucket, maxConcurrentPartUploads: PARTS_AT_ONCE };
  return { inner: new BucketUploads(options), nameOf: uploadKey };
}

export class UploadStore extends DataStore {
  readonly #backend: Backend;
  readonly #inner: DataStore;
  readonly #nameOf: (id: string) => string;

  constructor(backend: Backend) {
    super();
    this.extensions = ['creation', 'creation-with-upload'];
    this.#backend = backend;
    ({ inner: this.#inner, nameOf: this.#nameOf } = storeOf(backend));
  }

  /** The sender's metadata is in the upload's row, and goes no further. */
  override async create(upload: Upload): Promise<Upload> {
    await this.#inner.create(
      new Upload({ id: this.#nameOf(upload.id), size: upload.size, offset: 0 }),
    );
    return upload;
  }

  override write(bytes: Readable, id: string, offset: number): Promise<number> {
    return this.#inner.write(bytes, this.#nameOf(id), offset).catch((error: unknown) => {
      throw isDiskFull(error) ? diskFull() : error;
    });
  }

  /** A job may discard its upload at once. A sender who missed the last answer still hears it is whole. */
  override async getUpload(id: string): Promise<Upload> {
    const { db, blobs } = this.#backend;
    const job = await db.job.findUnique({ where: { id }, select: { sentBytes: true } });
    if (job) return new Upload({ id, size: Number(job.sentBytes), offset: Number(job.sentBytes) });
    const { size, offset } = await this.#inner.getUpload(this.#nameOf(id)).catch(async (error) => {
      // The S3 store answers an outage with "not found", after which a sender would begin anew.
      await blobs.stat(uploadKey(id));
      throw error;
    });
    // A server was killed between a bucket's last part and the joining of the parts.
    if (offset === size && (await blobs.stat(uploadKey(id))) === null) {
      await this.write(Readable.from([]), id, offset);
    }
    return new Upload({ id, size, offset });
  }

  /** In a bucket, the parts of an unfinished upload are no blobs, and only this frees them. */
  override async remove(id: string): Promise<void> {
    await this.#inner.remove(this.#nameOf(id)).catch((error: unknown) => {
      if ((error as { status_code?: number }).status_code !== 404) throw error;
    });
  }
}
