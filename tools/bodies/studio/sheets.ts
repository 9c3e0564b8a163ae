/** Contact sheets, one pose a row: `node tools/bodies/studio/sheets.ts FOLDER [POSE...]`. */
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import sharp, { type OverlayOptions } from 'sharp';
import { ANIMATIONS } from '#game/content/animation/library.ts';
import { PHASE_UNIT, POSES, type PoseId } from '#game/sim/poses.ts';
import { faceOff } from '#tests/view/support/snapshots.ts';
import { inStudio, type Photographer } from './studio.ts';

const [WIDTH, HEIGHT] = [280, 270];
const ROWS = 6;
const STRIKE_MOMENTS = [0.35, 0.7, 1, 2, 2.3, 2.6, 2.85];
const OTHER_MOMENTS = [0, 0.17, 0.33, 0.5, 0.67, 0.83, 1];
/** Millimetres between centres at which each kind of strike is shown. */
const DISTANCES = { fist: 1000, elbow: 900, knee: 900, foot: 1400 };

async function row(photograph: Photographer, pose: PoseId, top: number): Promise<OverlayOptions[]> {
  const { limb } = ANIMATIONS[pose];
  const distance = limb ? DISTANCES[limb.part] : 2000;
  const cast = ['boxer', 'kicker'].map((id) => ({ id, variant: 0 }));
  if (limb?.part === 'foot' || limb?.part === 'knee') cast.reverse();
  const x = limb ? 0 : -distance / 2000;
  const cells: OverlayOptions[] = [];
  for (const [column, at] of (limb ? STRIKE_MOMENTS : OTHER_MOMENTS).entries()) {
    const input = await photograph({
      snapshot: faceOff({ distance, first: { pose, phase: at * PHASE_UNIT } }),
      cast: limb ? cast : cast.slice(0, 1),
      eye: [x, 1.35, 3.6],
      aim: [x, 0.98, 0],
      degrees: 35,
      width: WIDTH,
      height: HEIGHT,
      closeUp: false,
    });
    cells.push({ input, left: column * WIDTH, top });
  }
  const label = `<svg width="200" height="24"><text x="4" y="18" font-size="18" fill="white">${pose}</text></svg>`;
  return [...cells, { input: Buffer.from(label), left: 0, top }];
}

const [folder, ...wanted] = process.argv.slice(2);
const unknown = wanted.find((name) => !POSES.some((id) => id === name));
if (!folder) throw new Error('Name the folder for the sheets');
if (unknown) throw new Error(`There is no pose "${unknown}". Choose from: ${POSES.join(' ')}`);
const poses = POSES.filter((id) => wanted.length === 0 || wanted.includes(id));

await mkdir(folder, { recursive: true });
await inStudio(async (photograph) => {
  for (let first = 0; first < poses.length; first += ROWS) {
    const shown = poses.slice(first, first + ROWS);
    const cells: OverlayOptions[] = [];
    for (const [index, pose] of shown.entries()) {
      cells.push(...(await row(photograph, pose, index * HEIGHT)));
    }
    const size = { width: WIDTH * STRIKE_MOMENTS.length, height: HEIGHT * shown.length };
    const file = join(folder, `sheet-${first / ROWS + 1}.png`);
    await sharp({ create: { ...size, channels: 3, background: '#6d737c' } })
      .composite(cells)
      .toFile(file);
    console.log(file);
  }
});
