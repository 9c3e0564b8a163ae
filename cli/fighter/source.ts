/** The files that a command line names: photos, the photos in folders, or one GLB. */
import { copyFile, open, readdir, stat } from 'node:fs/promises';
import { basename, join, parse } from 'node:path';
import { checkFighterFiles, type SentFile, withoutStrays } from '#contracts/fighter-source.ts';
import type { JobProblem } from '#contracts/job.ts';
import { isHidden, PHOTO_HEAD_BYTES } from '#contracts/photo-set.ts';
import type { Limits } from '#contracts/settings.ts';
import type { Blobs } from '#server/blobs.ts';

type Found = SentFile & { path: string };

async function fileAt(path: string): Promise<Found | null> {
  const found = await stat(path);
  if (!found.isFile()) return null;
  await using file = await open(path);
  const { buffer: head } = await file.read(new Uint8Array(PHOTO_HEAD_BYTES));
  return { path, name: basename(path), bytes: found.size, head };
}

async function filesAt(input: string): Promise<Found[]> {
  const only = await fileAt(input);
  if (only) return [only];
  const names = (await readdir(input)).filter((name) => !isHidden(name)).sort();
  const files = (await Promise.all(names.map((name) => fileAt(join(input, name))))).filter(
    (file) => file !== null,
  );
  return withoutStrays(files);
}

/** Their paths, or what can be refused without starting anything. */
export async function findFiles(inputs: string[], limits: Limits): Promise<string[] | JobProblem> {
  try {
    const files = (await Promise.all(inputs.map(filesAt))).flat();
    return checkFighterFiles(files, limits) ?? files.map(({ path }) => path);
  } catch (error) {
    const { code, path } = error as NodeJS.ErrnoException;
    if (path === undefined) throw error;
    const message = code === 'ENOENT' ? `There is no file ${path}.` : `${path} cannot be read.`;
    return { cause: 'unreadable', message, advice: 'Check its path.' };
  }
}

/** Side by side, and each under its own name as far as that is free. */
export function storeFiles(blobs: Blobs, paths: string[], key: string): Promise<void> {
  return blobs.publish(key, async (folder) => {
    const taken = new Set<string>();
    for (const [number, path] of paths.entries()) {
      const { name, ext } = parse(basename(path).replace(/^\.+/, '_'));
      const free = taken.has(name.toLowerCase()) ? `${name} (${number + 1})` : name;
      taken.add(free.toLowerCase());
      await copyFile(path, join(folder, free + ext));
    }
  });
}
