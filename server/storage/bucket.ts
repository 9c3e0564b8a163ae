/**
 * Blobs in an S3 bucket, each under its own key. S3 cannot rename a folder, so an attempt uploads to
 * `KEY/.staged/ATTEMPT/` and then claims `KEY/.claim`, which only one can. Whoever finds a claim
 * copies that attempt's files into place. The Python worker does the same.
 */
import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { paginateListObjectsV2, S3, type S3ClientConfig } from '@aws-sdk/client-s3';
import { Upload } from '@aws-sdk/lib-storage';
import type { Deployment } from '#contracts/deployment.ts';
import { newId } from '../ids.ts';
import { filesUnder } from './folder.ts';
import { type BlobFacts, isHidden, type ListedBlob, type OpenBlob, type Store } from './store.ts';

const AT_ONCE = 8;
const CLAIM_PAUSES_MS = [100, 400, 1600];
const PATIENCE = { connectionTimeout: 5000, socketTimeout: 120_000 };

export type BucketAccess = S3ClientConfig & { bucket: string };

/** Without keys, the SDK looks where it always does, such as in the machine's role. */
export function bucketAccess(where: Deployment): BucketAccess | null {
  const { S3_BUCKET: bucket, S3_ENDPOINT: endpoint, AWS_REGION: region = 'us-east-1' } = where;
  const { AWS_ACCESS_KEY_ID: accessKeyId, AWS_SECRET_ACCESS_KEY: secretAccessKey } = where;
  if (bucket === undefined) return null;
  const keys = accessKeyId && secretAccessKey && { accessKeyId, secretAccessKey };
  return {
    bucket,
    endpoint,
    region,
    forcePathStyle: endpoint !== undefined,
    credentials: keys ? { ...keys, sessionToken: where.AWS_SESSION_TOKEN } : undefined,
    requestHandler: PATIENCE,
    // Other makers' servers lack the newer checksums.
    requestChecksumCalculation: 'WHEN_REQUIRED',
    responseChecksumValidation: 'WHEN_REQUIRED',
  };
}

function nullIfMissing(error: Error): null {
  if (error.name === 'NoSuchKey' || error.name === 'NotFound') return null;
  throw error;
}

async function inParallel<Item>(items: Item[], work: (item: Item) => Promise<unknown>) {
  for (let first = 0; first < items.length; first += AT_ONCE) {
    await Promise.all(items.slice(first, first + AT_ONCE).map(work));
  }
}

function factsOf(bytes = 0, modified = new Date(0)): BlobFacts {
  return { bytes, modified };
}

export class BucketStore implements Store {
  readonly #s3: S3;
  readonly #bucket: string;

  constructor({ bucket, ...access }: BucketAccess) {
    this.#s3 = new S3(access);
    this.#bucket = bucket;
  }

  async stat(key: string): Promise<BlobFacts | null> {
    const found = await this.#s3.headObject(this.#at(key)).catch(nullIfMissing);
    // Servers that keep real folders answer for those too.
    const isFile = found !== null && !found.ContentType?.includes('directory');
    return isFile ? factsOf(found.ContentLength, found.LastModified) : null;
  }

  async open(key: string): Promise<OpenBlob | null> {
    const found = await this.#s3.getObject(this.#at(key)).catch(nullIfMissing);
    if (found === null) return null;
    return { ...factsOf(found.ContentLength, found.LastModified), stream: found.Body as Readable };
  }

  async list(folder: string): Promise<ListedBlob[]> {
    return (await this.#objectsUnder(folder)).filter(({ key }) => !isHidden(key));
  }

  async put(key: string, file: string): Promise<void> {
    const params = { ...this.#at(key), Body: createReadStream(file) };
    await new Upload({ client: this.#s3, params }).done();
  }

  /** A folder that came from a backup has no claim. */
  async isPublished(key: string): Promise<boolean> {
    const isFilled = (await this.list(key)).length > 0;
    return (await this.#settle(key)) || isFilled;
  }

  async publish(key: string, folder: string): Promise<void> {
    const attempt = newId();
    await inParallel(await filesUnder(folder), (path) =>
      this.put(`${key}/.staged/${attempt}/${path}`, join(folder, path)),
    );
    await this.#claim(key, attempt);
    if (!(await this.#settle(key))) throw new Error(`${key} was removed while it was published.`);
  }

  async remove(key: string): Promise<void> {
    await this.#delete((await this.#objectsUnder(key)).map((object) => object.key));
    if (await this.stat(key)) await this.#delete([key]);
  }

  /** Of two claims that are under way at once, AWS asks one to come again. */
  async #claim(key: string, attempt: string, pauses = CLAIM_PAUSES_MS): Promise<void> {
    const claim = { ...this.#at(`${key}/.claim`), Body: attempt, IfNoneMatch: '*' };
    await this.#s3.putObject(claim).catch(async (error: Error) => {
      if (error.name === 'PreconditionFailed') return;
      if (error.name !== 'ConditionalRequestConflict' || pauses.length === 0) throw error;
      await sleep(pauses[0]);
      await this.#claim(key, attempt, pauses.slice(1));
    });
  }

  /** False if nobody has claimed it. */
  async #settle(key: string): Promise<boolean> {
    const claim = await this.open(`${key}/.claim`);
    if (claim === null) return false;
    const winner = `${key}/.staged/${await text(claim.stream)}/`;
    const staged = (await this.#objectsUnder(`${key}/.staged`)).map((object) => object.key);
    await inParallel(
      staged.filter((source) => source.startsWith(winner)),
      async (source) => {
        const CopySource = [this.#bucket, ...source.split('/')].map(encodeURIComponent).join('/');
        const target = this.#at(`${key}/${source.slice(winner.length)}`);
        await this.#s3.copyObject({ ...target, CopySource }).catch(async (error: unknown) => {
          // One that has gone was copied by somebody else.
          if (await this.stat(source)) throw error;
        });
      },
    );
    await this.#delete(staged);
    return true;
  }

  async #objectsUnder(folder: string): Promise<ListedBlob[]> {
    const objects: ListedBlob[] = [];
    const wanted = { Bucket: this.#bucket, Prefix: `${folder}/` };
    for await (const page of paginateListObjectsV2({ client: this.#s3 }, wanted)) {
      for (const { Key: key, Size, LastModified } of page.Contents ?? []) {
        if (key && !key.endsWith('/')) objects.push({ key, ...factsOf(Size, LastModified) });
      }
    }
    return objects;
  }

  #delete(keys: string[]): Promise<void> {
    return inParallel(keys, (key) => this.#s3.deleteObject(this.#at(key)));
  }

  #at(key: string): { Bucket: string; Key: string } {
    return { Bucket: this.#bucket, Key: key };
  }
}
