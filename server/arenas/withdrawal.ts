/** What an owner erases must go from every revision that others can download. */
import { writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { type ArenaManifest, filesOf } from '#contracts/arena.ts';
import type { PublishInput } from '#contracts/arena-workflow.ts';
import type { Backend } from '../backend.ts';
import type { Blobs } from '../blobs.ts';
import type { ArenaRevision } from '../generated/client.ts';
import { readManifest } from './manifest.ts';
import { readEdit } from './revisions.ts';

/** In the current revision's folder: a withdrawn revision's `play`, with the current `look`. */
export function standInFile(number: number): string {
  return `manifest-${number}.json`;
}

/** The revisions for which a new one has to stand in: all that may show what it has erased. */
export async function outdatedBy(
  backend: Backend,
  arenaId: string,
  { edit, into }: PublishInput,
): Promise<ArenaRevision[]> {
  const erasedBy = async (key: string | null | undefined): Promise<string> =>
    key ? (await readEdit(backend, key)).erased : '';
  const erased = await erasedBy(edit);
  const older = await backend.db.arenaRevision.findMany({
    where: { arenaId, isTrial: false, key: { not: into } },
  });
  const outdated = [];
  for (const revision of older) {
    const showsIt = erased !== '' && erased !== (await erasedBy(revision.editKey));
    if (revision.isWithdrawn || showsIt) outdated.push(revision);
  }
  return outdated;
}

export async function writeStandIns(
  blobs: Blobs,
  outdated: readonly ArenaRevision[],
  current: ArenaManifest,
  folder: string,
): Promise<void> {
  for (const { key, number } of outdated) {
    const { play } = await readManifest(blobs, key);
    await writeFile(join(folder, standInFile(number)), JSON.stringify({ ...current, play }));
  }
}

/** Their manifests stay, for their `play`. */
export async function removeWithdrawnFiles(
  { blobs }: Backend,
  withdrawn: readonly ArenaRevision[],
): Promise<void> {
  for (const { key } of withdrawn) {
    const { look } = await readManifest(blobs, key);
    for (const file of filesOf(look)) await blobs.remove(`${key}/${file}`);
  }
}

/** A trial lasts until the next bake. All that its job made goes with it. */
export async function removeTrials({ db, blobs }: Backend, arenaId: string, except: string) {
  const where = { arenaId, isTrial: true, key: { not: except } };
  for (const { key } of await db.arenaRevision.findMany({ where }))
    await blobs.remove(dirname(key));
  await db.arenaRevision.deleteMany({ where });
}
