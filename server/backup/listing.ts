/** The blobs that belong in a backup. */
import { paginateListObjectsV2, S3 } from '@aws-sdk/client-s3';
import type { Blobs } from '../blobs.ts';
import { type BucketAccess, BucketStore } from '../storage/bucket.ts';
import { isHidden, type ListedBlob } from '../storage/store.ts';

/** A folder that is being published shows only some of its files, so it is completed first. */
async function listSettled(access: BucketAccess, folder: string): Promise<ListedBlob[]> {
  const { bucket: Bucket, ...config } = access;
  const listed = new Map<string, ListedBlob>();
  const unsettled = new Set<string>();
  const pages = paginateListObjectsV2({ client: new S3(config) }, { Bucket, Prefix: `${folder}/` });
  for await (const page of pages) {
    for (const { Key: key = '', Size = 0, LastModified = new Date(0) } of page.Contents ?? []) {
      if (key.includes('/.staged/')) unsettled.add(key.slice(0, key.indexOf('/.staged/')));
      if (isHidden(key) || key.endsWith('/')) continue;
      listed.set(key, { key, bytes: Size, modified: LastModified });
    }
  }
  const store = new BucketStore(access);
  for (const key of unsettled) {
    if (!(await store.isPublished(key))) continue;
    for (const blob of await store.list(key)) listed.set(blob.key, blob);
  }
  return [...listed.values()];
}

/** All under `jobs/ID/`, and `uploads/ID`. An upload has a job once it is whole. */
export async function listJobBlobs(blobs: Blobs, jobIds: string[]): Promise<ListedBlob[]> {
  const ids = new Set(jobIds);
  const made = blobs.bucket ? await listSettled(blobs.bucket, 'jobs') : await blobs.list('jobs');
  return [...made, ...(await blobs.list('uploads'))].filter((blob) => isOfJobs(blob.key, ids));
}

export const isOfJobs = (key: string, ids: Set<string>): boolean =>
  ids.has(key.split('/')[1] ?? '');
