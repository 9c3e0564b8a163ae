import type { Backend } from '../backend.ts';

export const UPLOADS = 'uploads';

/** What tus keeps beside the file: in a folder the first, in a bucket the others. */
const RECORDS = ['.json', '.info', '.part'];

export function uploadKey(id: string): string {
  return `${UPLOADS}/${id}`;
}

export async function removeUploadedFile({ blobs }: Backend, id: string): Promise<void> {
  await Promise.all(['', ...RECORDS].map((ending) => blobs.remove(uploadKey(id) + ending)));
}
