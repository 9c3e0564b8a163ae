import { copyFile, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { ARENA_VERSION, type ArenaManifest } from '#contracts/arena.ts';
import type { PublishInput, PublishOutput } from '#contracts/arena-workflow.ts';
import type { Backend } from '../backend.ts';

const FIRST_REVISION = 1;

/** Bakes an arena's first revision, then lists it. May be run twice. */
export async function publishArena(
  { db, blobs }: Backend,
  { jobId: id, master, splats, cover, play, light, capturePath }: PublishInput,
): Promise<PublishOutput> {
  const key = `arenas/${id}/${FIRST_REVISION}`;
  const look = {
    splats: { ...splats, file: basename(splats.file) },
    cover: 'cover.jpg',
    light,
    capturePath,
  };
  const manifest: ArenaManifest = { version: ARENA_VERSION, play, look };
  await blobs.publish(key, async (folder) => {
    await copyFile(blobs.path(splats.file), join(folder, look.splats.file));
    await copyFile(blobs.path(cover), join(folder, look.cover));
    await writeFile(join(folder, 'manifest.json'), JSON.stringify(manifest));
  });

  const { ownerId, name } = await db.job.findUniqueOrThrow({ where: { id } });
  // The command line has no account to be private to, so there the link is the key.
  const visibility = ownerId === null ? 'unlisted' : 'private';
  await db.$transaction([
    db.arena.createMany({
      data: [{ id, ownerId, name, visibility, masterKey: master }],
      skipDuplicates: true,
    }),
    db.arenaRevision.createMany({
      data: [{ arenaId: id, number: FIRST_REVISION, key }],
      skipDuplicates: true,
    }),
  ]);
  return { revision: key };
}
