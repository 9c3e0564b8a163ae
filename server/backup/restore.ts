import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { migrate } from '../database/migrate.ts';
import { assertEmpty, loadDatabase, type Stores } from './database.ts';
import { type BackupManifest, BLOBS, DUMP, OWN_FILES, type OwnFiles } from './manifest.ts';

/** Of a verified backup. The database comes last, so that a restore that breaks off can be repeated. */
export async function restoreBackup(
  stores: Stores,
  folder: string,
  { files }: BackupManifest,
  placeOwn: (own: OwnFiles) => void,
): Promise<void> {
  await assertEmpty(stores);
  for (const { path } of files.filter(({ path }) => path.startsWith(BLOBS))) {
    await stores.blobs.put(path.slice(BLOBS.length), { file: join(folder, path) });
  }
  const read = (name: string) =>
    files.some(({ path }) => path === name) ? readFile(join(folder, name)) : undefined;
  placeOwn({ settings: await read(OWN_FILES.settings), secret: await read(OWN_FILES.secret) });
  await loadDatabase(stores, join(folder, DUMP));
  await migrate(stores.databaseUrl);
}
