import type { Backend } from '../backend.ts';

export const UPLOADS = 'uploads';

export function uploadKey(id: string): string {
  return `${UPLOADS}/${id}`;
}

/** With the record that tus keeps beside it. */
export async function removeUploadedFile({ blobs }: Backend, id: string): Promise<void> {
  await Promise.all([blobs.remove(uploadKey(id)), blobs.remove(`${uploadKey(id)}.json`)]);
}
