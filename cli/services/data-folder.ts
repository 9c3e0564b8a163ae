/** What is where in the data folder. */
import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export function layOut(root: string) {
  return {
    root,
    settings: join(root, 'settings.json'),
    blobs: join(root, 'blobs'),
    postgres: join(root, 'postgres'),
    temporal: join(root, 'temporal.db'),
    secrets: join(root, 'secrets'),
    logs: join(root, 'logs'),
    /** Held by the process that runs the services. */
    lock: join(root, 'run/lock'),
    /** Where they listen, for other commands to join them. */
    addresses: join(root, 'run/addresses.json'),
    /** Their processes, for the next start to end them after a crash. */
    processes: join(root, 'run/processes.json'),
  };
}

export type DataFolder = ReturnType<typeof layOut>;

/** Readers see the old content or the new, never a part; other users see neither. */
export function writePrivately(file: string, content: string | Buffer): void {
  writeFileSync(`${file}.new`, content, { mode: 0o600, flush: true });
  renameSync(`${file}.new`, file);
}

type SecretName = 'database' | 'sessions';

export const secretFile = (data: DataFolder, name: SecretName): string => join(data.secrets, name);

/** Made on first use. */
export function secret(data: DataFolder, name: SecretName): string {
  const file = secretFile(data, name);
  if (!existsSync(file)) writePrivately(file, randomBytes(32).toString('hex'));
  return readFileSync(file, 'utf8').trim();
}
