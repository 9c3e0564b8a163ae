/** The command line's counterpart of an upload. */
import { constants } from 'node:fs';
import { access, copyFile, glob, open, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { JobProblem } from '#contracts/job.ts';
import {
  checkPhotos,
  choosePhotos,
  isPhoto,
  PHOTO_HEAD_BYTES,
  type Photo,
} from '#contracts/photo-set.ts';
import type { Settings } from '#contracts/settings.ts';
import { kindByName, tooLarge } from '#contracts/source.ts';
import type { Blobs } from '#server/blobs.ts';
import { arenaFolder } from '#server/jobs/folders.ts';

/** As deep as a memory card keeps its photos. Hidden files and folders never match. */
const PHOTO_PLACES = ['*', '*/*', '*/*/*'];

async function photoAt(folder: string, path: string): Promise<Photo | null> {
  const found = await stat(join(folder, path)).catch(() => null);
  if (!found?.isFile()) return null;
  await using file = await open(join(folder, path));
  const { buffer } = await file.read(Buffer.alloc(PHOTO_HEAD_BYTES));
  return isPhoto(buffer) ? { path, bytes: found.size } : null;
}

async function photosIn(folder: string) {
  const photos: Photo[] = [];
  for await (const path of glob(PHOTO_PLACES, { cwd: folder })) {
    const photo = await photoAt(folder, path);
    if (photo !== null) photos.push(photo);
  }
  return choosePhotos(photos);
}

/** What can be refused without starting anything. */
export async function checkSource(input: string, { limits }: Settings): Promise<JobProblem | null> {
  try {
    await access(input, constants.R_OK);
  } catch (error) {
    const isMissing = (error as NodeJS.ErrnoException).code === 'ENOENT';
    const message = isMissing ? `There is no file ${input}.` : `${input} cannot be read.`;
    return { cause: 'unreadable', message, advice: 'Check its path and its permissions.' };
  }
  const found = await stat(input);
  if (found.isDirectory()) return checkPhotos(await photosIn(input), limits);
  return tooLarge(kindByName(input), found.size, limits);
}

/** Copies a file, or the photos in a folder, into the blob store and returns the key. */
export async function storeSource(blobs: Blobs, input: string, arenaId: string): Promise<string> {
  const key = `${arenaFolder(arenaId)}/source`;
  const isFolder = (await stat(input)).isDirectory();
  const copies = isFolder ? await photosIn(input) : [{ path: '', name: 'file' }];
  await blobs.publish(key, async (folder) => {
    for (const { path, name } of copies) {
      await copyFile(join(input, path), join(folder, name), constants.COPYFILE_FICLONE);
    }
  });
  return isFolder ? key : `${key}/file`;
}
