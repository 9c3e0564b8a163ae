import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { describeBytes } from '#contracts/bytes.ts';
import type { Deployment } from '#contracts/deployment.ts';
import { backUp } from '#server/backup/back-up.ts';
import type { Stores } from '#server/backup/database.ts';
import { type BackupManifest, verifyBackup } from '#server/backup/manifest.ts';
import { restoreBackup } from '#server/backup/restore.ts';
import { Blobs } from '#server/blobs.ts';
import { bucketAccess } from '#server/storage/bucket.ts';
import { interruptible } from '../interruptible.ts';
import { dataFolder } from '../launcher/folders.js';
import { Problem } from '../launcher/problem.js';
import { run } from '../launcher/programs.js';
import { say, step } from '../launcher/status-line.js';
import { layOut, secretFile, writePrivately } from '../services/data-folder.ts';
import { withDatabase } from '../services/database.ts';
import { findRunning } from '../services/instance.ts';
import { servicesProgram } from '../toolchain/services.ts';

function folderOf(command: string, words: string[]): string {
  const [folder, ...more] = parseArgs({ args: words, allowPositionals: true }).positionals;
  if (!folder || more.length > 0)
    throw new Problem(`Name one folder: splat-fighter ${command} DIR`);
  return resolve(folder);
}

function storesOf(where: Deployment): Stores {
  return {
    databaseUrl: where.DATABASE_URL,
    blobs: new Blobs(where.SPLAT_FIGHTER_BLOBS, bucketAccess(where)),
    run: (program, args, env) => run(servicesProgram(program), args, { env }),
  };
}

function summary({ files }: BackupManifest): string {
  return `${files.length} files, ${describeBytes(files.reduce((sum, { bytes }) => sum + bytes, 0))}`;
}

/** Such as a full disk, or a folder that is somebody else's. */
function explainDisk(error: NodeJS.ErrnoException): never {
  throw error.syscall === undefined ? error : new Problem(`It broke off: ${error.message}`);
}

const contentOf = (file: string) => (existsSync(file) ? readFileSync(file) : undefined);

export async function backup(words: string[], interrupted: AbortSignal): Promise<number> {
  const folder = folderOf('backup', words);
  const data = layOut(dataFolder());
  if (!process.env.DATABASE_URL && !findRunning(data) && !existsSync(data.postgres)) {
    throw new Problem(`${data.root} has no database. Set SPLAT_FIGHTER_DATA or DATABASE_URL.`);
  }
  const own = {
    settings: contentOf(data.settings),
    secret: process.env.AUTH_SECRET || contentOf(secretFile(data, 'sessions')),
  };
  const manifest = await withDatabase(data, interrupted, (where) =>
    step('Backing up', () => backUp(storesOf(where), own, folder)),
  ).catch(explainDisk);
  say(`The backup is in ${folder}: ${summary(manifest)}.`);
  return 0;
}

export async function restore(words: string[], interrupted: AbortSignal): Promise<number> {
  const folder = folderOf('restore', words);
  const data = layOut(dataFolder());
  const checking = step('Checking the backup', () => verifyBackup(folder));
  const manifest = await interruptible(interrupted, checking).catch(explainDisk);
  await withDatabase(data, interrupted, (where) =>
    step('Restoring', () =>
      restoreBackup(storesOf(where), folder, manifest, ({ settings, secret }) => {
        mkdirSync(data.secrets, { recursive: true, mode: 0o700 });
        if (secret) writePrivately(secretFile(data, 'sessions'), secret);
        if (!settings) return;
        const present = contentOf(data.settings);
        if (!present) writePrivately(data.settings, settings);
        else if (!present.equals(Buffer.from(settings))) {
          say(`${data.settings} stays as it is. The backup's own is in ${folder}`);
        }
      }),
    ),
  ).catch(explainDisk);
  say(`Restored the backup of ${manifest.madeAt}: ${summary(manifest)}. Start the site afresh.`);
  return 0;
}
