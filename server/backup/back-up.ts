/**
 * A backup of a site that may be running. Blobs are copied before the dump, since they may be
 * deleted after it, and again after it, since they may have been made just before.
 */
import { chmod, mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Rejection } from '../rejection.ts';
import type { ListedBlob } from '../storage/store.ts';
import { dumpDatabase, readJobIds, type Stores } from './database.ts';
import { isOfJobs, listJobBlobs } from './listing.ts';
import {
  BACKUP_VERSION,
  type BackupManifest,
  BLOBS,
  createFile,
  DUMP,
  measureFile,
  OWN_FILES,
  type OwnFiles,
  type SavedFile,
  saveFile,
  writeManifest,
} from './manifest.ts';

async function prepare(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  if ((await readdir(folder)).length > 0) {
    throw new Rejection('conflict', `${folder} is not empty. Name a new folder for each backup.`);
  }
  await chmod(folder, 0o700);
}

export async function backUp(
  stores: Stores,
  own: OwnFiles,
  folder: string,
): Promise<BackupManifest> {
  const { blobs } = stores;
  const copies = new Map<string, { file: SavedFile; state: string }>();
  async function copyNew(listed: ListedBlob[]): Promise<string[]> {
    for (const { key, bytes, modified } of listed) {
      const state = `${bytes} ${modified.getTime()}`;
      const blob = copies.get(key)?.state === state ? null : await blobs.open(key);
      if (blob) copies.set(key, { state, file: await saveFile(folder, BLOBS + key, blob.stream) });
    }
    return listed.map(({ key }) => key);
  }
  const copyCurrent = async () => copyNew(await listJobBlobs(blobs, await readJobIds(stores)));

  await readJobIds(stores);
  await prepare(folder);
  await copyCurrent();
  // That may have taken hours. What an owner has erased meanwhile must not come back.
  const before = await copyCurrent();
  await (await createFile(folder, DUMP)).close();
  const madeAt = new Date().toISOString();
  const { jobIds, migrations } = await dumpDatabase(stores, join(folder, DUMP));
  const after = await copyNew(await listJobBlobs(blobs, jobIds));

  const ids = new Set(jobIds);
  const kept = new Set([...before.filter((key) => isOfJobs(key, ids)), ...after]);
  const files = [await measureFile(folder, DUMP)];
  for (const [key, { file }] of copies) {
    if (kept.has(key)) files.push(file);
    else await rm(join(folder, file.path));
  }
  for (const name of ['settings', 'secret'] as const) {
    const content = own[name];
    if (content) files.push(await saveFile(folder, OWN_FILES[name], [Buffer.from(content)]));
  }
  const manifest: BackupManifest = { version: BACKUP_VERSION, madeAt, migrations, files };
  await writeManifest(folder, manifest);
  return manifest;
}
