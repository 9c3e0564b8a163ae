/** Why a splat file cannot become an arena, in the uploader's words. */
import type { Refusal } from '#contracts/reconstruction.ts';
import type { Limits } from './order.ts';

const FORMATS = 'PLY, SPZ, SOG, .splat or .ksplat';
const EXPORT_AGAIN = 'Export it again from the app that made it, and send the new file.';
const MAKE_SMALLER =
  'Crop it to one room in a splat editor such as SuperSplat, and export it again.';

export class SplatRefusal extends Error {
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    super(`${refusal.message} ${refusal.advice}`);
    this.refusal = refusal;
  }
}

function refuse(cause: Refusal['cause'], message: string, advice: string): SplatRefusal {
  return new SplatRefusal({ cause, message, advice });
}

export function spokenCount(count: number): string {
  return count.toLocaleString('en-US');
}

function spokenBytes(bytes: number): string {
  const [size, unit] = bytes >= 1e9 ? [1e9, 'GB'] : [1e6, 'MB'];
  return `${Number((bytes / size).toPrecision(3))} ${unit}`;
}

export function empty(): SplatRefusal {
  return refuse('empty', 'The file is empty.', EXPORT_AGAIN);
}

export function notASplat(): SplatRefusal {
  const advice = `Send a video of the room, photos of it, or a splat saved as ${FORMATS}.`;
  return refuse('not-a-splat', 'This file is not a splat.', advice);
}

export function noSplatInArchive(): SplatRefusal {
  const advice = `Unpack it, and send the video, the photos or the splat (${FORMATS}) itself.`;
  return refuse('not-a-splat', 'This archive holds no splat.', advice);
}

export function plainPly(kind: 'point cloud' | 'mesh'): SplatRefusal {
  return refuse(
    'not-a-splat',
    `This PLY is a plain ${kind}, not a splat: its points have no size, rotation or opacity.`,
    'Choose “Gaussian splat” when you export the scan, or send a video of the room instead.',
  );
}

/** `what` finishes the sentence "This is…". */
export function unsupported(what: string): SplatRefusal {
  const message = `This is ${what}, which cannot be read here.`;
  return refuse('not-a-splat', message, 'Export it as one PLY file, and send that.');
}

export function truncated(): SplatRefusal {
  return refuse(
    'truncated',
    'The splat file is truncated: it ends before its splats do.',
    'The download or copy probably broke off. Get the whole file, and send it again.',
  );
}

export function damaged(how: string): SplatRefusal {
  return refuse('damaged', `The splat file is damaged: ${how}.`, EXPORT_AGAIN);
}

export function tooManyBytes(bytes: number, limits: Limits): SplatRefusal {
  const sizes = `${spokenBytes(bytes)}, and the limit is ${spokenBytes(limits.bytes)}`;
  const advice =
    'Export it as SPZ or SOG, which take a tenth of the space, or crop it to one room.';
  return refuse('too-large', `The splat file is too large: ${sizes}.`, advice);
}

export function unpacksPastLimit(limits: Limits): SplatRefusal {
  const message = `The file is too large: it unpacks to more than the limit of ${spokenBytes(limits.bytes)}.`;
  return refuse('too-large', message, MAKE_SMALLER);
}

export function unpacksPastClaim(): SplatRefusal {
  return refuse('too-large', 'The file unpacks to more than it says it holds.', EXPORT_AGAIN);
}

export function tooMuchMemory(): SplatRefusal {
  const message = 'The splat file is too large: reading it takes more memory than is allowed.';
  return refuse('too-large', message, MAKE_SMALLER);
}

export function tooFewSplats(count: number, least: number): SplatRefusal {
  const held = `${spokenCount(count)} visible ${count === 1 ? 'splat' : 'splats'}`;
  return refuse(
    'too-few-splats',
    `The file holds ${held}: too few for an arena, which needs at least ${spokenCount(least)}.`,
    'Send a scan of a whole room, or a video of it.',
  );
}

/** Every reader calls this on the count in its header, before it allocates anything. */
export function checkClaimedCount(count: number, limits: Limits): void {
  if (count <= limits.splats) return;
  const counts = `${spokenCount(count)} splats, and the limit is ${spokenCount(limits.splats)}`;
  throw refuse('too-large', `The splat file is too large: it claims ${counts}.`, MAKE_SMALLER);
}
