/** Remakes public/fighters/*.webp: each fighter's head and shoulders, in both outfits. */
import { join } from 'node:path';
import sharp from 'sharp';
import { ROSTER } from '#game/content/roster.ts';
import { faceOff } from '#tests/view/support/snapshots.ts';
import { inStudio } from './studio.ts';

const FOLDER = join(import.meta.dirname, '../../../public/fighters');
const SIDE = 512;
const OUTFITS = ['', '-alt'];

await inStudio(async (photograph) => {
  for (const { id } of ROSTER) {
    for (const [variant, suffix] of OUTFITS.entries()) {
      const picture = await photograph({
        // As the guard comes up, while the fists are still below the chin.
        snapshot: faceOff({ first: { pose: 'intro', phase: 610 } }),
        cast: [{ id, variant }],
        eye: [1.55, 0.03, 0.7],
        aim: [0, -0.05, 0],
        degrees: 17.5,
        width: 2 * SIDE,
        height: 2 * SIDE,
        closeUp: true,
      });
      const file = join(FOLDER, `${id}${suffix}.webp`);
      await sharp(picture).resize(SIDE).webp({ quality: 85 }).toFile(file);
      console.log(file);
    }
  }
});
