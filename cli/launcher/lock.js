/** Locks between processes, which a killed holder does not keep. */
import { mkdirSync, readlinkSync, rmSync, symlinkSync } from 'node:fs';
import { dirname } from 'node:path';
import { identify, isAlive } from './identity.js';

/** @param {string} path */
function recordedHolder(path) {
  try {
    return readlinkSync(path);
  } catch {
    return null;
  }
}

/**
 * The identity of the living process that holds the lock.
 * @param {string} path
 */
export function lockHolder(path) {
  const holder = recordedHolder(path);
  return holder !== null && isAlive(holder) ? holder : null;
}

/**
 * Takes the lock and returns its release, or null if it is held.
 * @param {string} path
 * @returns {(() => void) | null}
 */
export function tryLock(path) {
  mkdirSync(dirname(path), { recursive: true });
  const holder = recordedHolder(path);
  if (holder !== null && !isAlive(holder)) {
    // Under a second lock, or two takers could each remove the other's new one.
    const release = tryLock(`${path}.stale`);
    if (release && recordedHolder(path) === holder) rmSync(path, { force: true });
    release?.();
  }
  try {
    // A symbolic link appears with its content in one step, or not at all.
    symlinkSync(String(identify(process.pid)), path);
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code === 'EEXIST') return null;
    throw error;
  }
  return () => rmSync(path, { force: true });
}
