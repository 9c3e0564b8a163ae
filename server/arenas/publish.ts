import { writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { ARENA_VERSION, type ArenaManifest, type PublishedPlay } from '#contracts/arena.ts';
import type { PublishInput, PublishOutput } from '#contracts/arena-workflow.ts';
import { searchable } from '#contracts/gallery.ts';
import { courseFaultOf } from '#game/modes/trial/circuit.ts';
import type { Backend } from '../backend.ts';
import type { ArenaRevision } from '../generated/client.ts';
import { readEdit } from './revisions.ts';
import { outdatedBy, removeTrials, removeWithdrawnFiles, writeStandIns } from './withdrawal.ts';

export class CourseError extends Error {
  override name = 'CourseError';
}

/** Only now are the stage and the props final, so the bot runs the owner's course once more. */
async function withCourse(backend: Backend, { play, edit }: PublishInput): Promise<PublishedPlay> {
  const course = edit ? (await readEdit(backend, edit)).course : null;
  if (!course) return play;
  const fault = courseFaultOf(play, course);
  if (fault) throw new CourseError(fault);
  return { ...play, course };
}

async function writeRevision(
  backend: Backend,
  input: PublishInput,
  older: ArenaRevision[],
): Promise<void> {
  const { blobs } = backend;
  const { into, cover, light, capturePath, coverage, props } = input;
  const play = await withCourse(backend, input);
  const { coarse, ...splats } = input.splats;
  const look = {
    splats: { ...splats, file: basename(splats.file) },
    coarse: coarse ? { ...coarse, file: basename(coarse.file) } : undefined,
    cover: 'cover.jpg',
    light,
    capturePath,
    coverage,
    props,
  };
  const manifest: ArenaManifest = { version: ARENA_VERSION, play, look };
  await blobs.publish(into, async (folder) => {
    await blobs.copyOut(splats.file, join(folder, look.splats.file));
    if (coarse) await blobs.copyOut(coarse.file, join(folder, basename(coarse.file)));
    await blobs.copyOut(cover, join(folder, look.cover));
    await writeFile(join(folder, 'manifest.json'), JSON.stringify(manifest));
    await writeStandIns(blobs, older, manifest, folder);
  });
}

/** Makes `into` the arena's newest revision, and lists the arena if it is new. May be run twice. */
export async function publishArena(backend: Backend, input: PublishInput): Promise<PublishOutput> {
  const { db } = backend;
  const { jobId, into: key, quality, scaleSource, edit: editKey, isTrial } = input;
  const { arenaId, ownerId, name } = await db.job.findUniqueOrThrow({ where: { id: jobId } });
  const outdated = isTrial ? [] : await outdatedBy(backend, arenaId, input);
  await writeRevision(backend, input, outdated);

  // The command line has no account to be private to, so there the link is the key.
  const visibility = ownerId === null ? 'unlisted' : 'private';
  const last = await db.arenaRevision.aggregate({ where: { arenaId }, _max: { number: true } });
  // An arena has one unfinished job, so only a repeat of this call can race for the number.
  const number = 1 + (last._max.number ?? 0);
  const sources = { masterKey: input.master, measuringKey: input.measuring, editKey, scaleSource };
  await db.$transaction([
    db.arena.createMany({
      data: [{ id: arenaId, ownerId, name, searchName: searchable(name), visibility }],
      skipDuplicates: true,
    }),
    db.arenaRevision.createMany({
      data: [{ arenaId, number, key, quality, isTrial, ...sources }],
      skipDuplicates: true,
    }),
    db.arenaRevision.updateMany({
      where: { key: { in: outdated.map((revision) => revision.key) } },
      data: { isWithdrawn: true },
    }),
  ]);
  await removeWithdrawnFiles(backend, outdated);
  await removeTrials(backend, arenaId, key);
  return { revision: key };
}
