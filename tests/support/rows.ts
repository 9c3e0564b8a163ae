/** Accounts, jobs, arenas and fighters put straight into the stores, with no work done. */
import { newId } from '#server/ids.ts';
import arena from '../server/saved/arena-v1.json' with { type: 'json' };

export function rowMakers({ db, blobs }) {
  function user(fields = {}) {
    const id = newId();
    const usual = { id, name: 'Member', email: `${id}@example.test`, approval: 'approved' };
    return db.user.create({ data: { ...usual, ...fields } });
  }

  function job(owner, fields = {}) {
    const id = newId();
    const task = { kind: 'make', source: `uploads/${id}` };
    const usual = { id, arenaId: id, name: 'Kitchen', quality: 'draft', status: 'ready', task };
    return db.job.create({ data: { ...usual, ownerId: owner?.id, ...fields } });
  }

  async function sharedArena(owner, { name = 'Kitchen', visibility = 'public' } = {}) {
    const { id } = await job(owner, { name });
    const key = `jobs/${id}/revision`;
    await blobs.put(`${key}/manifest.json`, JSON.stringify(arena));
    const revision = { number: 1, key, masterKey: key, measuringKey: key, quality: 'draft' };
    const revisions = { create: { ...revision, scaleSource: 'furniture' } };
    const data = { id, ownerId: owner?.id, name, searchName: name, visibility, revisions };
    return { ...(await db.arena.create({ data })), kind: 'arena' };
  }

  async function sharedFighter(owner, { name = 'Me', visibility = 'public' } = {}) {
    const { id } = await job(owner, { name, task: { kind: 'fighter', source: 'uploads/none' } });
    const body = { base: 'kicker', portrait: 'calm', height: 1.8, key: `jobs/${id}/fighter` };
    const data = { id, ownerId: owner?.id, name, visibility, isAccepted: true, ...body };
    return { ...(await db.fighter.create({ data })), kind: 'fighter' };
  }

  return { user, job, arena: sharedArena, fighter: sharedFighter };
}
