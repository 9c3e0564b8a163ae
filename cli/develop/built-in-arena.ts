/** Puts what the workflow has made of a built-in room under `public/arenas/`. */
import { hash } from 'node:crypto';
import { copyFile, mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { type ArenaManifest, arenaManifest, filesOf, type PlayProp } from '#contracts/arena.ts';
import { projectFolder } from '../launcher/folders.js';
import { Problem } from '../launcher/problem.js';

/** For each room, a name and the x and z of its prop. Places outlast a remake, and ids do not. */
const NAMES = 'tools/room/prop-names.json';
const names = z.record(z.string(), z.record(z.string(), z.tuple([z.number(), z.number()])));
/** Metres. */
const NEAR = 0.35;

const folderOf = (id: string): string => join(projectFolder, 'public/arenas', id);

async function readManifest(folder: string): Promise<ArenaManifest> {
  return arenaManifest.parse(JSON.parse(await readFile(join(folder, 'manifest.json'), 'utf8')));
}

function writeManifest(id: string, manifest: ArenaManifest): Promise<void> {
  return writeFile(join(folderOf(id), 'manifest.json'), JSON.stringify(manifest));
}

function isNear({ spine: [a, b] }: PlayProp, [x, z]: readonly [number, number]): boolean {
  return Math.hypot((a.x + b.x) / 2 - x, (a.z + b.z) / 2 - z) < NEAR;
}

export async function namePropsOf(id: string): Promise<void> {
  const rooms = names.parse(JSON.parse(await readFile(join(projectFolder, NAMES), 'utf8')));
  const manifest = await readManifest(folderOf(id));
  for (const [name, place] of Object.entries(rooms[id] ?? {})) {
    const body = manifest.play.props?.find((it) => isNear(it, place));
    const look = manifest.look.props?.find((it) => it.id === body?.id);
    if (!look) throw new Problem(`The ${id} has no prop at ${place}. Mend "${name}" in ${NAMES}.`);
    look.name = name;
  }
  await writeManifest(id, manifest);
}

/** A built-in arena keeps its address when it is made again, so its splats are asked for by digest. */
export async function installArena(id: string, made: string): Promise<void> {
  const manifest = await readManifest(made);
  await mkdir(folderOf(id), { recursive: true });
  for (const file of filesOf(manifest.look)) {
    await copyFile(join(made, file), join(folderOf(id), file));
  }
  for (const entry of [manifest.look.splats, manifest.look.coarse]) {
    if (entry) entry.digest = hash('sha256', await readFile(join(made, entry.file))).slice(0, 16);
  }
  await writeManifest(id, manifest);
  await namePropsOf(id);
}
