/** From the files that were picked to the one that is sent. */
import {
  checkPhotos,
  choosePhotos,
  isHidden,
  isPhoto,
  PHOTO_HEAD_BYTES,
} from '#contracts/photo-set.ts';
import type { Refusal } from '#contracts/reconstruction.ts';
import type { Limits } from '#contracts/settings.ts';
import { kindByName, type SourceKind, tooLarge } from '#contracts/source.ts';
import { LONGEST_ARENA_NAME } from '#contracts/upload.ts';
import type { PickedFile } from './picked-files.ts';
import { tarOf } from './tar.ts';

export interface Parcel {
  file: File;
  kind: SourceKind;
  /** A first name for the arena. */
  name: string;
}

function nameFrom(fileName: string): string {
  return fileName.replaceAll('_', ' ').slice(0, LONGEST_ARENA_NAME);
}

async function photosAmong(picked: readonly PickedFile[]) {
  const photos = [];
  for (const { path, file } of picked.filter(({ path }) => !isHidden(path))) {
    const head = new Uint8Array(await file.slice(0, PHOTO_HEAD_BYTES).arrayBuffer());
    if (isPhoto(head)) photos.push({ path, file, bytes: file.size });
  }
  return choosePhotos(photos);
}

export async function pack(
  picked: readonly PickedFile[],
  limits: Limits,
): Promise<Parcel | Refusal> {
  const photos = await photosAmong(picked);
  const [only, another] = picked;
  if (only && !another && photos.length === 0) {
    const { file } = only;
    const kind = kindByName(file.name);
    const name = nameFrom(file.name.replace(/(\.compressed)?\.\w+$/, ''));
    return tooLarge(kind, file.size, limits) ?? { file, kind, name };
  }
  const lastModified = Math.max(...photos.map(({ file }) => file.lastModified));
  const folder = photos[0]?.path.match(/^[^/]+(?=\/)/)?.[0];
  return (
    checkPhotos(photos, limits) ?? {
      file: new File([tarOf(photos)], `${photos.length} photos`, { lastModified }),
      kind: 'photos',
      name: nameFrom(folder ?? 'My room'),
    }
  );
}
