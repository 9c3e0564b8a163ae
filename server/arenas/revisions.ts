/** Reading what an arena's revisions were baked from. */
import { stageLayout } from '#contracts/arena.ts';
import { type ArenaEdit, arenaEdit, BLANK_EDIT, type EditorSetup } from '#contracts/edit.ts';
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

/** The stage and the props that players have now, and the scale at which they have them. */
export async function publishedOf(
  backend: Backend,
  arenaId: string,
): Promise<EditorSetup['published']> {
  const { key, editKey } = await currentRevision(backend, arenaId);
  const { placement } = editKey ? await readEdit(backend, editKey) : BLANK_EDIT;
  const { play } = await readManifest(backend.blobs, key);
  return { layout: stageLayout.parse(play), props: play.props, scale: placement.scale };
}
