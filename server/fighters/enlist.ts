import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { FIGHTER_FILES, FIRST_BASE, PORTRAITS } from '#contracts/fighter.ts';
import type { EnlistInput } from '#contracts/fighter-workflow.ts';
import type { Backend } from '../backend.ts';

/** Publishes a fighter's files as `into`, and lists it for its owner. May be run twice. */
export async function enlistFighter({ db, blobs }: Backend, input: EnlistInput) {
  const { jobId: id, files, manifest, into: key } = input;
  const { ownerId, name } = await db.job.findUniqueOrThrow({ where: { id } });
  await blobs.publish(key, async (folder) => {
    for (const file of FIGHTER_FILES) {
      await blobs.copyOut(`${files}/${file}`, join(folder, file));
    }
    await writeFile(join(folder, 'manifest.json'), JSON.stringify(manifest));
  });
  // The command line has no account to be private to, so there the link is the key.
  const standing = ownerId === null ? ({ visibility: 'unlisted', isAccepted: true } as const) : {};
  const look = { base: FIRST_BASE, portrait: PORTRAITS[0], height: manifest.height };
  await db.fighter.createMany({
    data: [{ id, ownerId, name, key, ...look, ...standing }],
    skipDuplicates: true,
  });
  return { fighter: key };
}
