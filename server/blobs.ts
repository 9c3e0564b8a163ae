import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';

const KEY = /^[\w-][\w.-]*(\/[\w-][\w.-]*)*$/;

/** Immutable files and folders under one folder, which the Python worker shares. */
export class Blobs {
  readonly #root: string;

  constructor(root: string) {
    this.#root = root;
  }

  path(key: string): string {
    if (!KEY.test(key)) throw new Error(`"${key}" is not a blob key`);
    return join(this.#root, key);
  }

  /** Has `fill` write a scratch folder, which then appears whole at `key`. Does so only once. */
  async publish(key: string, fill: (folder: string) => Promise<void>): Promise<void> {
    const target = this.path(key);
    if (existsSync(target)) return;
    await mkdir(dirname(target), { recursive: true });
    const scratch = await mkdtemp(join(dirname(target), `.${basename(target)}-`));
    try {
      await fill(scratch);
      await rename(scratch, target).catch((error: unknown) => {
        if (!existsSync(target)) throw error;
      });
    } finally {
      await rm(scratch, { recursive: true, force: true });
    }
  }

  async remove(key: string): Promise<void> {
    await rm(this.path(key), { recursive: true, force: true });
  }
}
