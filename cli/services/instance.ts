/** One running copy of Splat Fighter: the services of one data folder. */
import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import type { Deployment } from '#contracts/deployment.ts';
import { migrate } from '#server/database/migrate.ts';
import { lockHolder, tryLock } from '../launcher/lock.js';
import { type DataFolder, writePrivately } from './data-folder.ts';
import { startPostgres } from './postgres.ts';
import { Supervisor } from './supervisor.ts';
import { startTemporal } from './temporal.ts';

export interface Addresses {
  /** The identity of the process that runs the services. */
  owner: string;
  where: Deployment;
  siteUrl: string | null;
}

export class Instance {
  readonly supervisor: Supervisor;
  readonly #data: DataFolder;
  readonly #unlock: () => void;

  private constructor(data: DataFolder, unlock: () => void) {
    this.#data = data;
    this.#unlock = unlock;
    this.supervisor = new Supervisor(data);
  }

  /** Null when another living process has this data folder. */
  static async claim(data: DataFolder): Promise<Instance | null> {
    mkdirSync(data.root, { recursive: true });
    for (const folder of [data.blobs, data.logs, data.secrets]) {
      mkdirSync(folder, { recursive: true, mode: 0o700 });
    }
    const unlock = tryLock(data.lock);
    if (unlock === null) return null;
    const instance = new Instance(data, unlock);
    await instance.supervisor.endLeftovers();
    return instance;
  }

  /** Starts and migrates PostgreSQL and Temporal, or uses those that the environment names. */
  async startStores(siteUrl: string | null): Promise<Deployment> {
    const data = this.#data;
    const [DATABASE_URL, TEMPORAL_ADDRESS] = await Promise.all([
      process.env.DATABASE_URL || startPostgres(this.supervisor, data),
      process.env.TEMPORAL_ADDRESS || startTemporal(this.supervisor, data),
    ]);
    await migrate(DATABASE_URL);
    const where: Deployment = {
      DATABASE_URL,
      TEMPORAL_ADDRESS,
      TEMPORAL_NAMESPACE: process.env.TEMPORAL_NAMESPACE || 'default',
      SPLAT_FIGHTER_BLOBS: data.blobs,
      SPLAT_FIGHTER_SETTINGS: data.settings,
    };
    const addresses: Addresses = { owner: String(lockHolder(data.lock)), where, siteUrl };
    writePrivately(data.addresses, JSON.stringify(addresses));
    return where;
  }

  async stop(): Promise<void> {
    rmSync(this.#data.addresses, { force: true });
    await this.supervisor.stop();
    this.#unlock();
  }
}

/** Where the services of this data folder listen, if they are up. */
export function findRunning(data: DataFolder): Addresses | null {
  if (!existsSync(data.addresses)) return null;
  const addresses: Addresses = JSON.parse(readFileSync(data.addresses, 'utf8'));
  return addresses.owner === lockHolder(data.lock) ? addresses : null;
}
