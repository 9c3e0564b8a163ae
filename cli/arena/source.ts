/** The command line's counterpart of an upload. */
import { constants } from 'node:fs';
import { access, copyFile, readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { JobProblem } from '#contracts/job.ts';
import type { Settings } from '#contracts/settings.ts';
import { tooLarge } from '#contracts/upload.ts';
import type { Blobs } from '#server/blobs.ts';

const PHOTO = /^[^.].*\.(jpe?g|png)$/i;

/** What can be refused without starting anything. */
export async function checkSource(input: string, { limits }: Settings): Promise<JobProblem | null> {
  try {
    await access(input, constants.R_OK);
  } catch (error) {
    const isMissing = (error as NodeJS.ErrnoException).code === 'ENOENT';
    const message = isMissing ? `There is no file ${input}.` : `${input} cannot be read.`;
    return { cause: 'unreadable', message, advice: 'Check its path and its permissions.' };
  }
  return tooLarge((await stat(input)).size, limits.videoBytes);
}

/** Copies a video, or the photos in a folder, into the blob store and returns the key. */
export async function storeSource(blobs: Blobs, input: string, jobId: string): Promise<string> {
  const key = `jobs/${jobId}/source`;
  const isFolder = (await stat(input)).isDirectory();
  const copies = isFolder
    ? (await readdir(input))
        .filter((name) => PHOTO.test(name))
        .map((name) => ({ from: join(input, name), name }))
    : [{ from: input, name: 'video' }];
  await blobs.publish(key, async (folder) => {
    for (const { from, name } of copies) {
      await copyFile(from, join(folder, name), constants.COPYFILE_FICLONE);
    }
  });
  return isFolder ? key : `${key}/video`;
}
