/** One running copy of Splat Fighter: the services of one data folder. */
import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import type { Deployment } from '#contracts/deployment.ts';
import { migrate } from '#server/database/migrate.ts';
import { lockHolder, tryLock } from '../launcher/lock.js';
import { Problem } from '../launcher/problem.js';
import { type DataFolder, writePrivately } from './data-folder.ts';
import { givenDeployment, type Role } from './environment.ts';
import { startPostgres } from './postgres.ts';
import { reachStores } from './reach.ts';
import { Supervisor } from './supervisor.ts';
import { startTemporal } from './temporal.ts';

export interface Addresses {
  /** The identity of the process that runs the services. */
  owner: string;
  where: Deployment;
  siteUrl: string | null;
  /** The one part that it runs, if not all. */
  role?: Role;
}

export class Instance {
  readonly supervisor: Supervisor;
  readonly #data: DataFolder;
  readonly #unlock: () => void;
  readonly #role: Role | undefined;

  private constructor(data: DataFolder, unlock: () => void, role: Role | undefined) {
    this.#data = data;
    this.#unlock = unlock;
    this.#role = role;
    this.supervisor = new Supervisor(data, role !== undefined);
  }

  /** Null when another living process has this data folder. */
  static async claim(data: DataFolder, role?: Role): Promise<Instance | null> {
    mkdirSync(data.root, { recursive: true });
    for (const folder of [data.blobs, data.logs, data.secrets]) {
      mkdirSync(folder, { recursive: true, mode: 0o700 });
    }
    const unlock = tryLock(data.lock);
    if (unlock === null) return null;
    const instance = new Instance(data, unlock, role);
    await instance.supervisor.endLeftovers();
    return instance;
  }

  /** Starts and migrates PostgreSQL and Temporal, or uses those that the environment names. */
  async startStores(siteUrl: string | null): Promise<Deployment> {
    const [data, role] = [this.#data, this.#role];
    const where = givenDeployment(data);
    const hasDatabase = role !== 'gpu-worker';
    if (!hasDatabase) where.DATABASE_URL = '';
    await reachStores(where);
    [where.DATABASE_URL, where.TEMPORAL_ADDRESS] = await Promise.all([
      where.DATABASE_URL || (hasDatabase ? startPostgres(this.supervisor, data) : ''),
      where.TEMPORAL_ADDRESS || startTemporal(this.supervisor, data, where.TEMPORAL_NAMESPACE),
    ]);
    if (hasDatabase) await migrate(where.DATABASE_URL);
    const addresses: Addresses = { owner: String(lockHolder(data.lock)), where, siteUrl, role };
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

export function joinable({ where }: Addresses): Deployment {
  if (where.DATABASE_URL) return where;
  throw new Problem("This data folder is a GPU worker's, which has no database. Use the site's.");
}
