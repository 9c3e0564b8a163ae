/** Makes foreign splats safe to compute with, or refuses them. */
import { damaged, spokenCount, tooFewSplats } from './refusals.ts';
import {
  COLOUR,
  countOf,
  keepRows,
  OPACITY,
  ROTATION,
  type Rows,
  SCALE,
  valueAt,
  WIDTH,
} from './rows.ts';

export const LEAST_SPLATS = 1000;

/** Trainers leave a few NaN in healthy scenes. More than this share means a broken file. */
const BROKEN_SHARE_ALLOWED = 0.001;

const FAINTEST = 0.5 / 255;
const SAMPLES = 4096;
const MOST_COORDINATE = 1e9;
const MOST_COLOUR = 1e3;

/** In radii of the scene. Phone apps paint the sky on a dome some hundred radii out. */
const FARTHEST = 1e5;
const LARGEST = 1e4;
const THINNEST = 1e-6;

interface Extent {
  centre: [number, number, number];
  /** Half of the splats are nearer to the centre than this. */
  radius: number;
}

/** Works in place. What is left is finite and visible, and its rotations have length 1. */
export function cleanRows(rows: Rows): { rows: Rows; notes: string[] } {
  const count = countOf(rows);
  const numbers = keepRows(rows, (at) => holdsNumbers(rows, at));
  checkBroken(count - countOf(numbers), count);
  if (count < LEAST_SPLATS) throw tooFewSplats(countOf(numbers), LEAST_SPLATS);

  const extent = extentOf(numbers);
  if (extent.radius === 0) throw damaged('its splats all lie on one spot');
  if (median(numbers, (at) => logSize(rows, at)) > Math.log(extent.radius)) {
    throw damaged('its splats are each larger than the whole scene');
  }
  const sound = keepRows(numbers, (at) => fits(rows, at, extent));
  const broken = count - countOf(sound);
  checkBroken(broken, count);

  const thinnest = Math.log(THINNEST * extent.radius);
  const visible = keepRows(
    sound,
    (at) => valueAt(rows, at + OPACITY) >= FAINTEST && logSize(rows, at) > thinnest,
  );
  if (countOf(visible) < LEAST_SPLATS) throw tooFewSplats(countOf(visible), LEAST_SPLATS);
  for (let at = 0; at < visible.length; at += WIDTH) tidy(visible, at, thinnest);

  const lost = broken === 1 ? 'One splat was' : `${spokenCount(broken)} splats were`;
  return { rows: visible, notes: broken > 0 ? [`${lost} broken, and left out.`] : [] };
}

function checkBroken(broken: number, count: number): void {
  if (broken <= BROKEN_SHARE_ALLOWED * count) return;
  const share = `${spokenCount(broken)} of its ${spokenCount(count)} splats`;
  throw damaged(`there are NaN or impossibly large values in ${share}`);
}

/** Every comparison with NaN is false. A scale of minus infinity is a flat splat, and fine. */
function holdsNumbers(rows: Rows, at: number): boolean {
  for (let axis = 0; axis < 3; axis++) {
    const isSound =
      Math.abs(valueAt(rows, at + axis)) < MOST_COORDINATE &&
      valueAt(rows, at + SCALE + axis) < Number.POSITIVE_INFINITY &&
      Math.abs(valueAt(rows, at + COLOUR + axis)) < MOST_COLOUR;
    if (!isSound) return false;
  }
  return Number.isFinite(valueAt(rows, at + OPACITY) + rotationLength(rows, at));
}

function fits(rows: Rows, at: number, { centre, radius }: Extent): boolean {
  const isNear = distance(rows, at, centre) < FARTHEST * radius;
  return isNear && Math.exp(logSize(rows, at)) < LARGEST * radius;
}

function tidy(rows: Rows, at: number, thinnest: number): void {
  if (rotationLength(rows, at) === 0) rows[at + ROTATION] = 1;
  const length = rotationLength(rows, at);
  for (let i = at + ROTATION; i < at + SCALE; i++) rows[i] = valueAt(rows, i) / length;
  for (let i = at + SCALE; i < at + OPACITY; i++) rows[i] = Math.max(valueAt(rows, i), thinnest);
  rows[at + OPACITY] = Math.min(valueAt(rows, at + OPACITY), 1);
}

function extentOf(rows: Rows): Extent {
  const middle = (axis: number) => median(rows, (at) => valueAt(rows, at + axis));
  const centre: Extent['centre'] = [middle(0), middle(1), middle(2)];
  return { centre, radius: median(rows, (at) => distance(rows, at, centre)) };
}

/** Over evenly spread rows. */
function median(rows: Rows, measure: (at: number) => number): number {
  const length = Math.min(SAMPLES, countOf(rows));
  const sample = Float32Array.from({ length }, (_, index) =>
    measure(Math.floor((index * countOf(rows)) / length) * WIDTH),
  );
  return valueAt(sample.sort(), length >> 1);
}

function distance(rows: Rows, at: number, from: Extent['centre']): number {
  const x = valueAt(rows, at) - from[0];
  const y = valueAt(rows, at + 1) - from[1];
  const z = valueAt(rows, at + 2) - from[2];
  return Math.sqrt(x * x + y * y + z * z);
}

function logSize(rows: Rows, at: number): number {
  const first = at + SCALE;
  return Math.max(valueAt(rows, first), valueAt(rows, first + 1), valueAt(rows, first + 2));
}

function rotationLength(rows: Rows, at: number): number {
  let squares = 0;
  for (let i = at + ROTATION; i < at + SCALE; i++) squares += valueAt(rows, i) ** 2;
  return Math.sqrt(squares);
}
