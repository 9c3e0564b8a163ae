/** What is in a backup's folder. The manifest is written last, so one that has it is whole. */
import { createHash } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { mkdir, open, readFile, rename } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { z } from 'zod';
import { Rejection } from '../rejection.ts';

export const BACKUP_VERSION = 1;
export const DUMP = 'database.dump';
export const BLOBS = 'blobs/';
export const OWN_FILES = { settings: 'settings.json', secret: 'session-secret' } as const;

const MANIFEST = 'manifest.json';
const MIGRATIONS = join(import.meta.dirname, '../../prisma/migrations');

const savedFile = z.object({
  /** No name begins with a dot, which covers `..`. */
  path: z.string().regex(/^[^./][^/]*(\/[^./][^/]*)*$/),
  bytes: z.int().nonnegative(),
  sha256: z.hex().length(64),
});

const backupManifest = z.object({
  version: z.literal(BACKUP_VERSION),
  madeAt: z.iso.datetime(),
  migrations: z.array(z.string()),
  files: z.array(savedFile).refine((files) => files.some(({ path }) => path === DUMP)),
});

export type SavedFile = z.infer<typeof savedFile>;
export type BackupManifest = z.infer<typeof backupManifest>;
export type OwnFiles = { [name in keyof typeof OWN_FILES]?: string | Buffer };

/** A file that only this user can read. */
export async function createFile(folder: string, path: string) {
  await mkdir(dirname(join(folder, path)), { recursive: true, mode: 0o700 });
  return open(join(folder, path), 'w', 0o600);
}

/** It is on the disk when this returns. */
export async function saveFile(
  folder: string,
  path: string,
  chunks: AsyncIterable<Buffer> | Buffer[],
): Promise<SavedFile> {
  await using file = await createFile(folder, path);
  const hash = createHash('sha256');
  for await (const chunk of chunks) {
    hash.update(chunk);
    await file.appendFile(chunk);
  }
  await file.sync();
  return { path, bytes: (await file.stat()).size, sha256: hash.digest('hex') };
}

export async function measureFile(folder: string, path: string): Promise<SavedFile> {
  const hash = createHash('sha256');
  const stream = createReadStream(join(folder, path));
  for await (const chunk of stream) hash.update(chunk);
  return { path, bytes: stream.bytesRead, sha256: hash.digest('hex') };
}

export async function writeManifest(folder: string, manifest: BackupManifest): Promise<void> {
  await saveFile(folder, `${MANIFEST}.new`, [Buffer.from(JSON.stringify(manifest, null, 1))]);
  await rename(join(folder, `${MANIFEST}.new`), join(folder, MANIFEST));
}

function parseJson(text: string): { version?: unknown } | null {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** Reads every byte of it. */
export async function verifyBackup(folder: string): Promise<BackupManifest> {
  const refusal = (why: string) => new Rejection('invalid', `${folder} ${why}`);
  const newer = (what: string) =>
    refusal(`is from a newer Splat Fighter (it has ${what}). Upgrade to restore it.`);
  if (!existsSync(folder)) throw refusal('does not exist.');
  if (!existsSync(join(folder, MANIFEST))) {
    throw refusal(`has no ${MANIFEST}: it is no backup, or one that was not finished.`);
  }
  const given = parseJson(await readFile(join(folder, MANIFEST), 'utf8'));
  if (Number(given?.version) > BACKUP_VERSION) throw newer(`backup version ${given?.version}`);
  const manifest = backupManifest.safeParse(given).data;
  if (manifest === undefined) throw refusal(`is damaged: ${MANIFEST} cannot be understood.`);
  const unknown = manifest.migrations.find((name) => !existsSync(join(MIGRATIONS, name)));
  if (unknown !== undefined) throw newer(`the migration ${unknown}`);
  for (const { path, sha256 } of manifest.files) {
    if (!existsSync(join(folder, path))) throw refusal(`is incomplete: ${path} is missing.`);
    if ((await measureFile(folder, path)).sha256 !== sha256) {
      throw refusal(`is damaged: ${path} is not what was saved.`);
    }
  }
  return manifest;
}
