/** Immutable files and folders by key: in a folder, or in an S3 bucket. */
import { constants, createWriteStream } from 'node:fs';
import { copyFile, mkdir, mkdtemp, readdir, rm, stat, statfs, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { log } from './log.ts';
import { type BucketAccess, BucketStore } from './storage/bucket.ts';
import { FolderStore } from './storage/folder.ts';
import type { BlobFacts, ListedBlob, OpenBlob, Store } from './storage/store.ts';

/** No name begins with a dot, which covers `..`. */
const KEY = /^[^./\0][^/\0]*(\/[^./\0][^/\0]*)*$/;
const SCRATCH = '.scratch/node';
/** No stage may run for as long. */
const SCRATCH_LIFE_MS = 3 * 3600_000;
/** As the Python worker counts it. */
const FULL_BYTES = 4 << 20;

/** A file or folder on this machine, until it is disposed of. */
export interface Local extends AsyncDisposable {
  readonly path: string;
}

function checked(key: string): string {
  if (!KEY.test(key)) throw new Error(`"${key}" is not a blob key`);
  return key;
}

export class Blobs {
  readonly bucket: BucketAccess | null;
  readonly #root: string;
  readonly #store: Store;

  /** With a bucket, `root` holds only scratch files. */
  constructor(root: string, bucket: BucketAccess | null = null) {
    this.bucket = bucket;
    this.#root = root;
    this.#store = bucket ? new BucketStore(bucket) : new FolderStore(root);
  }

  /** Only where the store is a folder. `borrow` works for both kinds. */
  path(key: string): string {
    if (this.bucket) throw new Error(`"${key}" is in a bucket, and has no path`);
    return join(this.#root, checked(key));
  }

  /** Null unless it is a file. */
  stat(key: string): Promise<BlobFacts | null> {
    return this.#store.stat(checked(key));
  }

  open(key: string): Promise<OpenBlob | null> {
    return this.#store.open(checked(key));
  }

  /** All files under a folder, however deep. */
  list(folder: string): Promise<ListedBlob[]> {
    return this.#store.list(checked(folder));
  }

  /** A small file, or the first `bytes` of any. */
  async read(key: string, bytes = Number.POSITIVE_INFINITY): Promise<Buffer> {
    const chunks: Buffer[] = [];
    let length = 0;
    for await (const chunk of (await this.#existing(key)).stream) {
      chunks.push(chunk);
      length += chunk.length;
      if (length >= bytes) break;
    }
    return Buffer.concat(chunks, Math.min(length, bytes));
  }

  /** Null if there is none. */
  async readJson(key: string): Promise<unknown> {
    const blob = await this.open(key);
    return blob && JSON.parse((await buffer(blob.stream)).toString());
  }

  /** Copies a file to `path`, or a folder's files into it. */
  async copyOut(key: string, path: string): Promise<void> {
    const inside = await this.list(key);
    for (const source of inside.length > 0 ? inside.map((blob) => blob.key) : [key]) {
      const target = path + source.slice(key.length);
      await mkdir(dirname(target), { recursive: true });
      await pipeline((await this.#existing(source)).stream, createWriteStream(target));
    }
  }

  /** A file, for a program that wants a path. It must not be written to. */
  async borrow(key: string): Promise<Local> {
    if (!this.bucket) return { path: this.path(key), [Symbol.asyncDispose]: async () => {} };
    const folder = await this.scratch();
    const path = join(folder.path, key);
    await this.copyOut(key, path).catch(async (error: unknown) => {
      await folder[Symbol.asyncDispose]();
      throw error;
    });
    return { ...folder, path };
  }

  /** Has `fill` write a scratch folder, which then appears whole at `key`. Does so only once. */
  async publish(key: string, fill: (folder: string) => Promise<void>): Promise<void> {
    if (await this.#store.isPublished(checked(key))) return;
    if (process.env.SPLAT_FIGHTER_SERVICE) log.info({ key }, 'making');
    await using folder = await this.scratch();
    await fill(folder.path);
    await this.#store.publish(key, folder.path);
  }

  /** Writes or replaces one file, with a text or with a copy of a local file. */
  async put(key: string, content: string | { file: string }): Promise<void> {
    if (this.bucket && typeof content !== 'string') {
      return this.#store.put(checked(key), content.file);
    }
    await using folder = await this.scratch();
    const file = join(folder.path, 'file');
    if (typeof content === 'string') await writeFile(file, content);
    else await copyFile(content.file, file, constants.COPYFILE_FICLONE);
    await this.#store.put(checked(key), file);
  }

  remove(key: string): Promise<void> {
    return this.#store.remove(checked(key));
  }

  /** Of this machine's disk. */
  async freeBytes(): Promise<number> {
    const { bavail, bsize } = await statfs(this.#root);
    return bavail * bsize;
  }

  /** With a bucket, this machine's disk says nothing about the workers'. */
  async isFull(): Promise<boolean> {
    return this.bucket === null && (await this.freeBytes()) < FULL_BYTES;
  }

  /** An empty folder, on the disk of the store if that is a folder. */
  async scratch(): Promise<Local> {
    await mkdir(join(this.#root, SCRATCH), { recursive: true });
    const path = await mkdtemp(join(this.#root, SCRATCH, 'work-'));
    return { path, [Symbol.asyncDispose]: () => rm(path, { recursive: true, force: true }) };
  }

  /** Removes what killed processes have left on this machine. */
  async sweepScratch(now = Date.now()): Promise<void> {
    for (const name of await readdir(join(this.#root, SCRATCH)).catch(() => [])) {
      const path = join(this.#root, SCRATCH, name);
      const age = now - ((await stat(path).catch(() => null))?.mtimeMs ?? now);
      if (age > SCRATCH_LIFE_MS) await rm(path, { recursive: true, force: true });
    }
  }

  async #existing(key: string): Promise<OpenBlob> {
    const blob = await this.open(key);
    if (blob === null) throw new Error(`There is no blob ${key}.`);
    return blob;
  }
}
