/** Resumable uploads by the tus protocol, streamed into the blob store. */
import { FileStore } from '@tus/file-store';
import { Server } from '@tus/server';
import type { Viewer } from '#contracts/account.ts';
import { tooLarge } from '#contracts/source.ts';
import { UPLOAD_ENDPOINT, uploadMetadata } from '#contracts/upload.ts';
import { assertApproved } from '../accounts/approval.ts';
import type { Backend } from '../backend.ts';
import { newId } from '../ids.ts';
import { defaultQuality } from '../jobs/default-quality.ts';
import { assertRoomForJob } from '../jobs/owned.ts';
import { parseOrReject, Rejection } from '../rejection.ts';
import { finishUpload, UPLOADS } from './arrivals.ts';

export type UploadHandler = (request: Request, viewer: Viewer | null) => Promise<Response>;

export function createUploadHandler(backend: Backend): UploadHandler {
  const { db, blobs, settings } = backend;
  const senders = new WeakMap<Request, Viewer | null>();

  /** Checked on every request, so that an upload stops as soon as its account may not send. */
  function approvedSender(request: Request): Viewer {
    const viewer = senders.get(request) ?? null;
    assertApproved(viewer);
    return viewer;
  }

  const server = new Server({
    path: UPLOAD_ENDPOINT,
    datastore: new FileStore({ directory: blobs.path(UPLOADS) }),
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
      const given = parseOrReject(uploadMetadata, metadata ?? {});
      const problem = tooLarge(given.kind, size, settings.limits);
      if (problem) throw new Rejection('too-large', `${problem.message} ${problem.advice}`);
      const { name, quality = await defaultQuality(backend) } = given;
      const ownerId = approvedSender(request).id;
      await db.upload.create({
        data: { id, ownerId, name, quality, words: given.words ?? [], bytes: size },
      });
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
