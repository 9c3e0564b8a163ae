import { mkdtempSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { layOut } from '#cli/services/data-folder.ts';

export const SAMPLE_VIDEO = join(import.meta.dirname, '../../public/samples/dorm.mp4');
export const SAMPLE_SPLATS = join(import.meta.dirname, '../../public/arenas/dorm/room.spz');

/** Every stage for real, on little enough for a test. */
export const SMALL = {
  maxFrames: 36,
  frameSide: 480,
  trainingSide: 192,
  splatCap: 12_000,
  // Summed over the cores. Tests watch and interrupt training, so it must last on any machine.
  trainingCpuSeconds: 7 * availableParallelism(),
};

export function scratchFolder() {
  return mkdtempSync(join(tmpdir(), 'splat-fighter-test-'));
}

export const LESS_SMALL = { ...SMALL, trainingSide: 256, splatCap: 20_000 };

/** A new data folder whose draft and standard qualities are small. */
export function newDataFolder(settings = {}) {
  const data = layOut(scratchFolder());
  writeFileSync(
    data.settings,
    // Props are looked for only where an upload names a word.
    JSON.stringify({
      concepts: [],
      qualities: { draft: SMALL, standard: LESS_SMALL },
      ...settings,
    }),
  );
  return data;
}
