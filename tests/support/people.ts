/** Drawn photos and carved models of nobody, from the Python tests' own makers. */
import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';

const run = (script, ...words) =>
  execFileSync('python', [
    join(import.meta.dirname, '../../gpu-activities-py/tests', script),
    ...words,
  ]);

/** Returns the paths of the front and of a side. Both are transparent PNGs. */
export function writePhotos(folder) {
  mkdirSync(folder, { recursive: true });
  run('sitter.py', folder);
  return [join(folder, 'front é.PNG'), join(folder, 'a side.png')];
}

/** In a T-pose, z-up and in centimetres; or, if `bare`, as Hunyuan3D makes them. */
export function writeStatue(file, ...kind) {
  run('statues.py', file, ...kind);
  return file;
}
