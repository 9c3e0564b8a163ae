/** The owner's draft: opened by the job that makes the arena, and saved by the editor. */

import type { Viewer } from '#contracts/account.ts';
import type { OpenDraftInput } from '#contracts/arena-workflow.ts';
import {
  type ArenaEdit,
  arenaEdit,
  BLANK_EDIT,
  EDITOR_SPLATS,
  type EditorSetup,
  type EditProp,
  SUGGESTIONS_FILE,
  savedDraft,
  suggestions,
} from '#contracts/edit.ts';
import { faultOf } from '#game/edit/checks.ts';
import { assertApproved } from '../accounts/approval.ts';
import type { Backend } from '../backend.ts';
import { assertId } from '../ids.ts';
import { ownedBy } from '../ownership.ts';
import { parseOrReject, Rejection } from '../rejection.ts';
import { masterOf, publishedOf } from './revisions.ts';

const PICTURE = /^\w+\.jpg$/;
const PLY_HEADER_BYTES = 256;

export function conflict(): Rejection {
  return new Rejection('conflict', 'This draft has been changed in another tab.');
}

async function countSplats({ blobs }: Backend, ply: string): Promise<number> {
  const buffer = await blobs.read(ply, PLY_HEADER_BYTES);
  const count = /^element vertex (\d+)$/m.exec(buffer.toString('latin1'))?.[1];
  if (count === undefined) throw new Error(`${ply} is no PLY`);
  return Number(count);
}

async function readSuggestions({ blobs }: Backend, key: string | null): Promise<EditProp[]> {
  if (key === null) return [];
  return suggestions.parse(await blobs.readJson(`${key}/${SUGGESTIONS_FILE}`)).props;
}

/** May be run twice. */
export async function openDraft(backend: Backend, input: OpenDraftInput) {
  const { jobId: arenaId, into: filesKey, suggestions: suggestionsKey } = input;
  const splats = await countSplats(backend, input.master);
  const edit = { ...BLANK_EDIT, props: await readSuggestions(backend, suggestionsKey) };
  await backend.db.arenaDraft.createMany({
    data: [{ arenaId, edit, splats, filesKey, suggestionsKey }],
    skipDuplicates: true,
  });
  return { splats };
}

export async function ownDraft({ db }: Backend, viewer: Viewer | null, arenaId: string) {
  assertId(arenaId);
  const row = await db.arenaDraft.findFirst({
    where: { arenaId, arena: ownedBy(viewer) },
    include: { arena: true },
  });
  return row && { ...row, edit: arenaEdit.parse(row.edit) };
}

export async function requireDraft(backend: Backend, viewer: Viewer | null, arenaId: string) {
  const draft = await ownDraft(backend, viewer, arenaId);
  if (draft === null) throw new Rejection('missing', 'You have no such arena to edit.');
  return draft;
}

export async function findEditorSetup(
  backend: Backend,
  viewer: Viewer | null,
  arenaId: string,
): Promise<EditorSetup | null> {
  const draft = await ownDraft(backend, viewer, arenaId);
  if (draft === null) return null;
  const { blobs } = backend;
  const file = await blobs.stat(`${draft.filesKey}/${EDITOR_SPLATS}`);
  return {
    arenaId,
    name: draft.arena.name,
    url: `/api/arenas/${arenaId}/draft`,
    number: draft.number,
    edit: draft.edit,
    splats: { count: draft.splats, bytes: file?.bytes ?? 0 },
    capturePath: (await masterOf(backend, arenaId)).capturePath,
    published: await publishedOf(backend, arenaId),
    pictured: (await readSuggestions(backend, draft.suggestionsKey)).map(({ id }) => id),
  };
}

/** These show the master, so they are for the owner alone. */
export async function findDraftFile(
  backend: Backend,
  viewer: Viewer | null,
  arenaId: string,
  file: string,
): Promise<string | null> {
  const draft = await backend.db.arenaDraft.findFirst({
    where: { arenaId, arena: ownedBy(viewer) },
    omit: { edit: true },
  });
  const folder =
    file === EDITOR_SPLATS ? draft?.filesKey : PICTURE.test(file) && draft?.suggestionsKey;
  return folder ? `${folder}/${file}` : null;
}

/** Returns the draft's new number. A save that is turned down leaves the draft as it was. */
export async function saveDraft(
  backend: Backend,
  viewer: Viewer | null,
  arenaId: string,
  body: unknown,
): Promise<number> {
  assertApproved(viewer);
  const { splats } = await requireDraft(backend, viewer, arenaId);
  const { number, edit } = parseOrReject(savedDraft, body);
  const fault = faultOf(edit, splats);
  if (fault) throw new Rejection('invalid', fault);
  const { count } = await backend.db.arenaDraft.updateMany({
    where: { arenaId, number },
    data: { edit, number: number + 1 },
  });
  if (count === 0) throw conflict();
  return number + 1;
}

/** Changes the draft from outside the editor, which an open editor then hears of as a conflict. */
export async function amendDraft(
  { db }: Backend,
  arenaId: string,
  change: (edit: ArenaEdit) => ArenaEdit,
): Promise<void> {
  for (;;) {
    const draft = await db.arenaDraft.findUnique({ where: { arenaId } });
    if (draft === null) return;
    const { number } = draft;
    const data = { edit: change(arenaEdit.parse(draft.edit)), number: number + 1 };
    if ((await db.arenaDraft.updateMany({ where: { arenaId, number }, data })).count > 0) return;
  }
}
