/** Reading what an arena's revisions were baked from. */
import { type ArenaEdit, arenaEdit } from '#contracts/edit.ts';
import type { Backend } from '../backend.ts';
import type { ArenaRevision } from '../generated/client.ts';
import { readManifest } from './manifest.ts';

/** What players get. */
export function currentRevision({ db }: Backend, arenaId: string): Promise<ArenaRevision> {
  return db.arenaRevision.findFirstOrThrow({
    where: { arenaId, isTrial: false },
    orderBy: { number: 'desc' },
  });
}

/** The newest revision without an edit is in the master's own space. */
export async function masterOf({ db, blobs }: Backend, arenaId: string) {
  const { key, masterKey, scaleSource } = await db.arenaRevision.findFirstOrThrow({
    where: { arenaId, editKey: null },
    orderBy: { number: 'desc' },
  });
  const { capturePath } = (await readManifest(blobs, key)).look;
  return { master: masterKey, capturePath, scaleSource };
}

export async function readEdit({ blobs }: Backend, key: string): Promise<ArenaEdit> {
  return arenaEdit.parse(await blobs.readJson(key));
}
