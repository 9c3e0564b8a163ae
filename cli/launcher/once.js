/** Doing slow work again only when its inputs have changed. */
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { projectFolder } from './folders.js';
import { tryLock } from './lock.js';
import { step } from './status-line.js';

/** What tools and editors leave among the source, which differs from machine to machine. */
const NOT_SOURCE =
  /^(\..*|node_modules|__pycache__|generated|.*\.making(\.stale)?|.*(~|\.tsbuildinfo))$/;

/**
 * A short hash of the project's files at and under `paths`.
 * @param {string[]} paths
 */
export function fingerprint(paths) {
  const hash = createHash('sha256');
  /** @param {string} path */
  const add = (path) => {
    const file = join(projectFolder, path);
    if (!statSync(file).isDirectory()) {
      hash.update(`${path}\0`).update(readFileSync(file));
      return;
    }
    for (const name of readdirSync(file).sort()) {
      if (!NOT_SOURCE.test(name)) add(join(path, name));
    }
  };
  paths.forEach(add);
  return hash.digest('hex').slice(0, 12);
}

/**
 * @param {string} folder
 * @param {string} version
 */
export function isMade(folder, version) {
  const stamp = join(folder, '.made');
  return existsSync(stamp) && readFileSync(stamp, 'utf8') === version;
}

/**
 * Has `make` create `folder`, unless that version of it is complete. Copies that start together
 * make it once between them, and work that was interrupted is done again.
 * @param {{ label: string, folder: string, version: string }} product
 * @param {() => Promise<unknown>} make
 */
export async function makeOnce({ label, folder, version }, make) {
  if (isMade(folder, version)) return;
  await step(label, async () => {
    let release = tryLock(`${folder}.making`);
    while (release === null) {
      await sleep(500);
      release = tryLock(`${folder}.making`);
    }
    try {
      if (isMade(folder, version)) return;
      rmSync(join(folder, '.made'), { force: true });
      await make();
      writeFileSync(join(folder, '.made'), version);
    } finally {
      release();
    }
  });
}
