/** Whether an upload may begin. All is checked before its first byte. */
import { describeBytes } from '#contracts/bytes.ts';
import { largestFighterUpload } from '#contracts/fighter-source.ts';
import { tooLarge } from '#contracts/source.ts';
import { fighterMetadata, uploadMetadata } from '#contracts/upload.ts';
import type { Backend } from '../backend.ts';
import type { Token } from '../generated/client.ts';
import { defaultQuality } from '../jobs/default-quality.ts';
import { assertRoomForUpload } from '../quotas.ts';
import { parseOrReject, Rejection } from '../rejection.ts';
import { spendPass } from './passes.ts';

/** The database and the running jobs are on the same disk. */
const SPARE_BYTES = 500e6;

export interface Application {
  id: string;
  ownerId: string;
  pass: Token | null;
  bytes: number;
  metadata: Record<string, string | null>;
}

async function roomUpload(backend: Backend, { metadata, bytes }: Application) {
  const given = parseOrReject(uploadMetadata, metadata);
  const problem = tooLarge(given.kind, bytes, backend.settings.limits);
  if (problem) throw new Rejection('too-large', `${problem.message} ${problem.advice}`);
  const { name, quality = await defaultQuality(backend) } = given;
  return { name, quality, words: given.words ?? [] };
}

function fighterUpload({ settings }: Backend, { metadata, bytes }: Application) {
  const { name } = parseOrReject(fighterMetadata, metadata);
  const limit = largestFighterUpload(settings.limits);
  if (bytes > limit) {
    const sizes = `${describeBytes(bytes)}, and the limit for a fighter is ${describeBytes(limit)}`;
    throw new Rejection('too-large', `That is ${sizes}.`);
  }
  return { name, quality: 'standard', isFighter: true } as const;
}

export async function admitUpload(backend: Backend, application: Application): Promise<void> {
  const { blobs, settings } = backend;
  const { id, ownerId, pass, bytes, metadata } = application;
  const read = metadata.kind === 'fighter' ? fighterUpload : roomUpload;
  const wishes = await read(backend, application);
  if (blobs.bucket === null && (await blobs.freeBytes()) < bytes + SPARE_BYTES) {
    const size = describeBytes(bytes);
    throw new Rejection('no-room', `The server’s disk has no room for ${size}. Tell its admin.`);
  }
  await backend.db.$transaction(async (db) => {
    // Uploads that begin together are counted one after the other.
    await db.$executeRaw`SELECT pg_advisory_xact_lock(hashtext(${ownerId}))`;
    await assertRoomForUpload({ db, settings }, ownerId, bytes);
    if (pass) await spendPass(db, pass, id);
    await db.upload.create({ data: { id, ownerId, bytes, ...wishes } });
  });
}
