import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const projectFolder = resolve(fileURLToPath(import.meta.url), '../../..');

/** Holds only what can be installed again. */
export function cacheFolder() {
  const { SPLAT_FIGHTER_CACHE, XDG_CACHE_HOME } = process.env;
  return resolve(
    SPLAT_FIGHTER_CACHE || join(XDG_CACHE_HOME || join(homedir(), '.cache'), 'splat-fighter'),
  );
}

/** Holds all that users store. */
export function dataFolder() {
  const { SPLAT_FIGHTER_DATA, XDG_DATA_HOME } = process.env;
  return resolve(
    SPLAT_FIGHTER_DATA || join(XDG_DATA_HOME || join(homedir(), '.local/share'), 'splat-fighter'),
  );
}
