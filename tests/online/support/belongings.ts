/** A member's private arena and fighter, stored as their jobs would have left them. */
import { copyFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { MODEL_FILE, pictureFile } from '#contracts/fighter.ts';
import { newId } from '#server/ids.ts';
import { thinDorm } from './thin-dorm.ts';

export async function addOwner({ db }) {
  const id = newId();
  return db.user.create({
    data: { id, email: `${id}@example.test`, name: 'Owner', approval: 'approved' },
  });
}

/** Its second revision is a trial. */
export async function addArena({ db, blobs }, owner, name = 'Living room') {
  const id = newId();
  const { manifest, splats } = thinDorm();
  const job = { id, arenaId: id, ownerId: owner.id, name, quality: 'draft', status: 'ready' };
  await db.job.create({ data: { ...job, task: {} } });
  await db.arena.create({ data: { id, name, searchName: name.toLowerCase(), ownerId: owner.id } });
  for (const number of [1, 2]) {
    const key = `jobs/${id}/revision-${number}`;
    await blobs.publish(key, async (folder) => {
      await writeFile(join(folder, 'manifest.json'), JSON.stringify(manifest));
      await writeFile(join(folder, 'room.spz'), number === 1 ? splats : 'a trial');
      await writeFile(join(folder, 'master.ply'), 'the master');
      await copyFile('public/arenas/dorm/cover.jpg', join(folder, 'cover.jpg'));
    });
    const sources = { masterKey: `${key}/master.ply`, measuringKey: key, scaleSource: 'owner' };
    await db.arenaRevision.create({
      data: { arenaId: id, number, key, quality: 'draft', isTrial: number === 2, ...sources },
    });
  }
  return id;
}

/** It looks like the grappler, and moves like the boxer. */
export async function addFighter({ db, blobs }, owner, name = 'Grandpa') {
  const id = newId();
  const key = `jobs/${id}/fighter`;
  await blobs.publish(key, async (folder) => {
    const copy = (from, to) => copyFile(`public/fighters/${from}`, join(folder, to));
    await copy('grappler.glb', MODEL_FILE);
    await copy('grappler.webp', pictureFile('guard', 'head'));
    await copy('grappler-figure.webp', pictureFile('guard', 'figure'));
    await writeFile(join(folder, 'manifest.json'), '{}');
  });
  const looks = { base: 'boxer', portrait: 'guard', height: 1.83 };
  await db.fighter.create({
    data: { id, name, key, ownerId: owner.id, isAccepted: true, ...looks },
  });
  return id;
}
