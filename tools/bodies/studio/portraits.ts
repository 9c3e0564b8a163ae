/** Remakes public/fighters/*.webp: each fighter's head and figure, in both outfits. */
import { join } from 'node:path';
import sharp from 'sharp';
import { ROSTER } from '#game/content/roster.ts';
import { faceOff } from '#game/modes/staging/face-off.ts';
import type { Photo } from './page.ts';
import { inStudio } from './studio.ts';

const FOLDER = join(import.meta.dirname, '../../../public/fighters');
const OUTFITS = ['', '-alt'];
const OVERSAMPLING = 2;

/** The phase of each fighter's intro that shows most character and leaves the face clear. */
const MOMENTS: Record<string, number> = { boxer: 450, kicker: 450, grappler: 0 };

/** By the ending of the file's name. The fighter is turned three-quarters to screen-right. */
const FRAMINGS: Record<string, Pick<Photo, 'eye' | 'aim' | 'degrees' | 'width' | 'height'>> = {
  '': { eye: [1.55, 0.01, 0.75], aim: [0, -0.02, 0], degrees: 15.5, width: 512, height: 512 },
  '-figure': { eye: [2.7, -0.3, 1.9], aim: [0, -0.36, 0], degrees: 20.5, width: 900, height: 1200 },
};

await inStudio(async (photograph) => {
  for (const { id } of ROSTER) {
    for (const [variant, outfit] of OUTFITS.entries()) {
      for (const [ending, framing] of Object.entries(FRAMINGS)) {
        const picture = await photograph({
          ...framing,
          snapshot: faceOff({ first: { pose: 'intro', phase: MOMENTS[id] ?? 0 } }),
          cast: [{ id, variant }],
          width: OVERSAMPLING * framing.width,
          height: OVERSAMPLING * framing.height,
          closeUp: true,
        });
        const file = join(FOLDER, `${id}${outfit}${ending}.webp`);
        await sharp(picture).resize(framing.width).webp({ quality: 85 }).toFile(file);
        console.log(file);
      }
    }
  }
});
