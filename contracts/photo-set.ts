/** Which files of a folder are its photos. The upload page and the command line agree on that. */
import { describeBytes } from './bytes.ts';
import type { Refusal } from './reconstruction.ts';
import type { Limits } from './settings.ts';

/** The worker's own floor: fewer views cannot show a room. */
const FEWEST_PHOTOS = 8;

/** How much of a file `isPhoto` needs. */
export const PHOTO_HEAD_BYTES = 12;

const PHOTO_ADVICE =
  'Take 30 or more JPEG, PNG or HEIC photos of the room, with a step between each two.';

const PHOTO_HEAD = /^(\xff\xd8\xff|\x89PNG|.{4}ftyp(heic|heix|heim|heis|mif1))/s;

export interface Photo {
  /** Within the chosen folder, with `/` between the names. */
  path: string;
  bytes: number;
}

/** By content, since phones and messengers name their files as they please. */
export function isPhoto(head: Uint8Array): boolean {
  return PHOTO_HEAD.test(String.fromCharCode(...head.subarray(0, PHOTO_HEAD_BYTES)));
}

/** Such as the `._IMG_1.JPG` that a Mac leaves on a memory card, and `.thumbnails/`. */
export function isHidden(path: string): boolean {
  return path.split('/').some((name) => name.startsWith('.'));
}

/**
 * The photos nearest the top that are enough for a room. So a memory card's `DCIM` gives its
 * subfolders, and a folder of photos does not give its `thumbnails/`.
 */
function topmost<P extends Photo>(photos: readonly P[]): P[] {
  const levels: P[][] = [];
  for (const photo of photos) {
    const depth = photo.path.split('/').length;
    levels[depth] = [...(levels[depth] ?? []), photo];
  }
  const found = Object.values(levels);
  return found.find(({ length }) => length >= FEWEST_PHOTOS) ?? found[0] ?? [];
}

/** The set, in order, each photo with a name for one flat folder. */
export function choosePhotos<P extends Photo>(photos: readonly P[]): (P & { name: string })[] {
  const chosen = topmost(photos).sort((a, b) => a.path.localeCompare(b.path, 'en'));
  const paths = chosen.map(({ path }) => path.split('/'));
  const isShared = (at: number) =>
    paths.every((names) => at < names.length - 1 && names[at] === paths[0]?.[at]);
  let shared = 0;
  while (chosen.length > 0 && isShared(shared)) shared++;
  return chosen.map((photo) => ({ ...photo, name: photo.path.split('/').slice(shared).join(' ') }));
}

export function checkPhotos(photos: readonly Photo[], limits: Limits): Refusal | null {
  if (photos.length === 0) {
    return {
      cause: 'empty',
      message: 'None of these files is a photo.',
      advice: 'Send one video, one splat file, or a set of JPEG, PNG or HEIC photos.',
    };
  }
  if (photos.length < FEWEST_PHOTOS) {
    const message = `There are too few photos: ${photos.length}, and a room needs at least ${FEWEST_PHOTOS}.`;
    return { cause: 'too-short', message, advice: PHOTO_ADVICE };
  }
  if (photos.length > limits.photos) {
    return {
      cause: 'too-large',
      message: `There are ${photos.length} photos, and the limit is ${limits.photos}.`,
      advice: 'Leave out those that show almost the same view.',
    };
  }
  const huge = photos.find(({ bytes }) => bytes > limits.photoBytes);
  if (huge === undefined) return null;
  const sizes = `${describeBytes(huge.bytes)}, and the limit is ${describeBytes(limits.photoBytes)}`;
  return {
    cause: 'too-large',
    message: `The photo ${huge.path} is ${sizes}.`,
    advice: 'Save it as a JPEG, or leave it out.',
  };
}
