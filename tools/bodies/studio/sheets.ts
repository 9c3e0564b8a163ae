/** Contact sheets, one pose a row. Run it without arguments for its usage. */
import { mkdir, writeFile } from 'node:fs/promises';
import { join, matchesGlob } from 'node:path';
import { parseArgs } from 'node:util';
import { characterById, ROSTER } from '#game/content/roster.ts';
import { POSES, type PoseId, STRIKE_POSES } from '#game/sim/poses.ts';
import type { Cell } from './page.ts';
import { type Framing, moveRow, poseRow } from './rows.ts';
import { inStudio } from './studio.ts';

const USAGE = `node tools/bodies/studio/sheets.ts FOLDER POSE... [OPTION...]

A POSE is a pose id, a pattern such as 'hit*', or a fighter's id for all of that fighter's moves.
  --as ID        who plays it (default: the strike's owner, or the first fighter)
  --against ID   the opponent
  --right        stand on the right of the screen
  --turn DEG     take the camera round towards the fighter's front
  --close        land strikes from the closest distance, not from their full reach
  --wall         put a wall behind every pose that is no strike
  --span A,B     show only this part of such a pose, from 0 to 1
  --columns N    pictures in a row (8)
  --size PX      width of a picture (250)`;
const SHEET_HEIGHT = 1600;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    as: { type: 'string' },
    against: { type: 'string' },
    right: { type: 'boolean', default: false },
    turn: { type: 'string', default: '0' },
    close: { type: 'boolean', default: false },
    wall: { type: 'boolean', default: false },
    span: { type: 'string', default: '0,1' },
    columns: { type: 'string', default: '8' },
    size: { type: 'string', default: '250' },
  },
});

function refuse(problem: string): never {
  console.error(problem);
  process.exit(2);
}

function numberOf(option: string, text = ''): number {
  const number = Number.parseFloat(text);
  return Number.isFinite(number) ? number : refuse(`--${option} needs a number, not "${text}"`);
}

function posesNamed(name: string): PoseId[] {
  const owner = ROSTER.find(({ id }) => id === name);
  if (owner) return owner.kit.moves.map(({ pose }) => pose);
  const poses = POSES.filter((id) => matchesGlob(id, name));
  return poses.length > 0 ? poses : refuse(`No pose is "${name}". They are: ${POSES.join(' ')}`);
}

function rowOf(pose: PoseId, named: string): Cell[] {
  const chosen = ROSTER.filter(({ id }) => id === (values.as ?? named));
  const uses = [...chosen, ...ROSTER].flatMap((owner) =>
    owner.kit.moves.filter((move) => move.pose === pose).map((move) => ({ owner, move })),
  );
  const fighter = values.as ? characterById(values.as) : (uses[0]?.owner ?? ROSTER[0]);
  const [from, to] = values.span.split(',');
  const framing: Framing = {
    fighter,
    opponent: values.against
      ? characterById(values.against)
      : ROSTER[fighter === ROSTER[0] ? 1 : 0],
    columns: numberOf('columns', values.columns),
    size: numberOf('size', values.size),
    turn: values.right ? 180 - numberOf('turn', values.turn) : numberOf('turn', values.turn),
    close: values.close,
    wall: values.wall,
    span: [numberOf('span', from), numberOf('span', to)],
  };
  if (uses[0]) return moveRow(framing, uses[0].move);
  if (STRIKE_POSES.some((id) => id === pose)) refuse(`No move in the frame data uses "${pose}"`);
  return poseRow(framing, pose);
}

const [folder, ...names] = positionals;
if (!folder || names.length === 0) refuse(USAGE);
const rows = names.flatMap((name) => [...new Set(posesNamed(name))].map((id) => rowOf(id, name)));
const rowsPerSheet = Math.max(Math.floor(SHEET_HEIGHT / (rows[0]?.[0]?.height ?? 1)), 1);

await mkdir(folder, { recursive: true });
await inStudio(async (_, contactSheet) => {
  for (let first = 0; first < rows.length; first += rowsPerSheet) {
    const file = join(folder, `sheet-${first / rowsPerSheet + 1}.png`);
    await writeFile(file, await contactSheet(rows.slice(first, first + rowsPerSheet)));
    console.log(file);
  }
});
