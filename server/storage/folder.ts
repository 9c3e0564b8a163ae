/** Blobs in a folder, which the Python worker shares. */
import { existsSync } from 'node:fs';
import { mkdir, open, readdir, rename, rm, stat } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import { type BlobFacts, isHidden, type ListedBlob, type OpenBlob, type Store } from './store.ts';

function nullIfMissing(error: NodeJS.ErrnoException): null {
  if (error.code === 'ENOENT' || error.code === 'ENOTDIR') return null;
  throw error;
}

/** Their paths within it. */
export async function filesUnder(folder: string): Promise<string[]> {
  const options = { recursive: true, withFileTypes: true } as const;
  const entries = (await readdir(folder, options).catch(nullIfMissing)) ?? [];
  return entries
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)));
}

/** Otherwise a power cut could leave a name whose content never reached the disk. */
async function flush(path: string): Promise<void> {
  await using file = await open(path);
  await file.sync();
}

export class FolderStore implements Store {
  readonly #root: string;

  constructor(root: string) {
    this.#root = root;
  }

  async stat(key: string): Promise<BlobFacts | null> {
    const found = await stat(join(this.#root, key)).catch(nullIfMissing);
    return found?.isFile() ? { bytes: found.size, modified: found.mtime } : null;
  }

  /** A file that is replaced meanwhile is still read whole. */
  async open(key: string): Promise<OpenBlob | null> {
    const file = await open(join(this.#root, key)).catch(nullIfMissing);
    const found = await file?.stat();
    if (file && found?.isFile()) {
      return { bytes: found.size, modified: found.mtime, stream: file.createReadStream() };
    }
    await file?.close();
    return null;
  }

  async list(folder: string): Promise<ListedBlob[]> {
    const listed: ListedBlob[] = [];
    for (const path of await filesUnder(join(this.#root, folder))) {
      const key = `${folder}/${path}`;
      const facts = isHidden(path) ? null : await this.stat(key);
      if (facts) listed.push({ key, ...facts });
    }
    return listed;
  }

  async put(key: string, file: string): Promise<void> {
    await flush(file);
    await this.#move(file, key);
  }

  async isPublished(key: string): Promise<boolean> {
    return existsSync(join(this.#root, key));
  }

  async publish(key: string, folder: string): Promise<void> {
    for (const path of await filesUnder(folder)) await flush(join(folder, path));
    await this.#move(folder, key).catch((error: unknown) => {
      if (!existsSync(join(this.#root, key))) throw error;
    });
  }

  async remove(key: string): Promise<void> {
    await rm(join(this.#root, key), { recursive: true, force: true });
  }

  async #move(path: string, key: string): Promise<void> {
    const target = join(this.#root, key);
    await mkdir(dirname(target), { recursive: true });
    await rename(path, target);
    await flush(dirname(target));
  }
}
