/** Resumable uploads by the tus protocol, streamed into the blob store. */
import { Server } from '@tus/server';
import type { Viewer } from '#contracts/account.ts';
import { describeBytes } from '#contracts/bytes.ts';
import { largestFighterUpload } from '#contracts/fighter-source.ts';
import { tooLarge } from '#contracts/source.ts';
import { fighterMetadata, UPLOAD_ENDPOINT, uploadMetadata } from '#contracts/upload.ts';
import { assertApproved } from '../accounts/approval.ts';
import type { Backend } from '../backend.ts';
import { newId } from '../ids.ts';
import { defaultQuality } from '../jobs/default-quality.ts';
import { assertRoomForJob } from '../jobs/owned.ts';
import { parseOrReject, Rejection } from '../rejection.ts';
import { finishUpload } from './arrivals.ts';
import { UploadStore } from './store.ts';

export type UploadHandler = (request: Request, viewer: Viewer | null) => Promise<Response>;

async function roomUpload(backend: Backend, metadata: unknown, size: number) {
  const given = parseOrReject(uploadMetadata, metadata);
  const problem = tooLarge(given.kind, size, backend.settings.limits);
  if (problem) throw new Rejection('too-large', `${problem.message} ${problem.advice}`);
  const { name, quality = await defaultQuality(backend) } = given;
  return { name, quality, words: given.words ?? [] };
}

function fighterUpload({ settings }: Backend, metadata: unknown, size: number) {
  const { name } = parseOrReject(fighterMetadata, metadata);
  const limit = largestFighterUpload(settings.limits);
  if (size > limit) {
    const sizes = `${describeBytes(size)}, and the limit for a fighter is ${describeBytes(limit)}`;
    throw new Rejection('too-large', `That is ${sizes}.`);
  }
  return { name, quality: 'standard', isFighter: true } as const;
}

export function createUploadHandler(backend: Backend): UploadHandler {
  const { db } = backend;
  const senders = new WeakMap<Request, Viewer | null>();

  /** Checked on every request, so that an upload stops as soon as its account may not send. */
  function approvedSender(request: Request): Viewer {
    const viewer = senders.get(request) ?? null;
    assertApproved(viewer);
    return viewer;
  }

  const server = new Server({
    path: UPLOAD_ENDPOINT,
    datastore: new UploadStore(backend),
    relativeLocation: true,
    allowedOrigins: [],
    namingFunction: newId,

    async onIncomingRequest(request, id) {
      const ownerId = approvedSender(request).id;
      if (request.method !== 'POST') {
        const where = { id, ownerId };
        const isOpen = (await db.upload.count({ where })) > 0;
        // A client that missed the last answer may still ask how far it got.
        if (!isOpen && (request.method !== 'HEAD' || (await db.job.count({ where })) === 0)) {
          throw new Rejection('missing', 'You have no such upload.');
        }
      }
      if (request.method !== 'HEAD') await assertRoomForJob(backend, ownerId);
    },

    async onUploadCreate(request, { id, size, metadata }) {
      if (size === undefined) throw new Rejection('invalid', 'Upload-Length is required.');
      const ownerId = approvedSender(request).id;
      const read = metadata?.kind === 'fighter' ? fighterUpload : roomUpload;
      const wishes = await read(backend, metadata ?? {}, size);
      await db.upload.create({ data: { id, ownerId, bytes: size, ...wishes } });
      return {};
    },

    async onUploadFinish(_, { id }) {
      const upload = await db.upload.findUnique({ where: { id } });
      if (upload !== null) await finishUpload(backend, upload);
      return {};
    },

    onResponseError(_, error) {
      if (error instanceof Rejection) return { status_code: error.status, body: error.message };
      if (!(error instanceof Error)) return undefined;
      console.error('An upload failed:', error);
      return { status_code: 500, body: 'The server could not store the upload.' };
    },
  });

  return (request, viewer) => {
    senders.set(request, viewer);
    return server.handleWeb(request);
  };
}
