/** What a fighter can be made from. The upload page and the command line refuse the same. */
import { describeBytes } from './bytes.ts';
import { isPhoto } from './photo-set.ts';
import type { Refusal } from './reconstruction.ts';
import type { Limits } from './settings.ts';

const WHAT_TO_SEND = 'Send JPEG, PNG or HEIC photos of one person, or one GLB.';
const OTHER_PICTURE = /\.(webp|avif|tiff?|bmp|gif)$/i;

export interface SentFile {
  name: string;
  bytes: number;
  /** Its first `PHOTO_HEAD_BYTES`. */
  head: Uint8Array;
}

export function isModel(head: Uint8Array): boolean {
  return String.fromCharCode(...head.subarray(0, 4)) === 'glTF';
}

/** Of the archive, with a kilobyte or two for each file's header and padding. */
export function largestFighterUpload({ fighterPhotos, photoBytes, modelBytes }: Limits): number {
  return Math.max(fighterPhotos * (photoBytes + 2048), modelBytes + 2048);
}

function faultOf({ name, bytes, head }: SentFile, count: number, limits: Limits): Refusal | null {
  if (/\.gltf$/i.test(name) && !isModel(head)) {
    const advice = 'Export it again as one binary glTF 2.0 file (.glb), with its textures inside.';
    return { cause: 'outside-files', message: `The model ${name} is no GLB.`, advice };
  }
  if (!isModel(head) && !isPhoto(head)) {
    const what = OTHER_PICTURE.test(name)
      ? 'a kind of picture that is not read'
      : 'neither a photo nor a GLB';
    const message = `${name} is ${bytes === 0 ? 'empty' : what}.`;
    return { cause: bytes === 0 ? 'empty' : 'damaged', message, advice: WHAT_TO_SEND };
  }
  if (isModel(head) && count > 1) {
    const message = `The model ${name} came with other files.`;
    return { cause: 'too-large', message, advice: WHAT_TO_SEND };
  }
  const [kind, limit, advice] = isModel(head)
    ? ['model', limits.modelBytes, 'Export it with fewer triangles and smaller textures.']
    : ['photo', limits.photoBytes, 'Save it as a JPEG, or leave it out.'];
  if (bytes <= limit) return null;
  const sizes = `${describeBytes(bytes)}, and the limit is ${describeBytes(limit)}`;
  return { cause: 'too-large', message: `The ${kind} ${name} is ${sizes}.`, advice };
}

export function checkFighterFiles(files: readonly SentFile[], limits: Limits): Refusal | null {
  if (files.length === 0) {
    return { cause: 'empty', message: 'There are no photos among these.', advice: WHAT_TO_SEND };
  }
  const fault = files.map((file) => faultOf(file, files.length, limits)).find(Boolean);
  if (fault || files.length <= limits.fighterPhotos) return fault ?? null;
  return {
    cause: 'too-large',
    message: `There are ${files.length} photos, and the limit is ${limits.fighterPhotos}.`,
    advice: 'Pick one from the front, the back and each side.',
  };
}

/** Of a folder's files: its models and photos. One that cannot be used stays, so that it gets named. */
export function withoutStrays<File extends SentFile>(files: readonly File[]): File[] {
  return files.filter(
    ({ name, head }) =>
      isModel(head) ||
      isPhoto(head) ||
      /\.(gl(b|tf)|jpe?g|png|hei[cf])$/i.test(name) ||
      OTHER_PICTURE.test(name),
  );
}
