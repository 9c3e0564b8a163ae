/** Resumable uploads by the tus protocol, streamed into the blob store. */
import { Server } from '@tus/server';
import type { Viewer } from '#contracts/account.ts';
import { PASS_HEADER, UPLOAD_ENDPOINT } from '#contracts/upload.ts';
import { assertApproved } from '../accounts/approval.ts';
import type { Backend } from '../backend.ts';
import type { Token } from '../generated/client.ts';
import { newId } from '../ids.ts';
import { log } from '../log.ts';
import { assertRoomForJob } from '../quotas.ts';
import { isDiskFull, Rejection } from '../rejection.ts';
import { admitUpload } from './admission.ts';
import { finishUpload, giveUpUpload } from './arrivals.ts';
import { uploadLocker } from './locker.ts';
import { findPass, renewPass, spentPass } from './passes.ts';
import { diskFull, UploadStore } from './store.ts';

export type UploadHandler = (request: Request, viewer: Viewer | null) => Promise<Response>;

interface Sender {
  owner: Viewer;
  pass: Token | null;
}

const TUS = { 'Tus-Resumable': '1.0.0' };

const noSuchUpload = (): Rejection => new Rejection('missing', 'You have no such upload.');
const idIn = ({ url }: Request): string => new URL(url).pathname.slice(UPLOAD_ENDPOINT.length + 1);

/** Read afresh for every request, so that an upload stops as soon as its account may not send. */
async function senderOf(
  backend: Backend,
  request: Request,
  viewer: Viewer | null,
): Promise<Sender> {
  const secret = request.headers.get(PASS_HEADER);
  const found = secret === null ? { owner: viewer, pass: null } : await findPass(backend, secret);
  if (!found) throw spentPass();
  const { owner, pass } = found;
  assertApproved(owner);
  if (pass && request.method !== 'POST' && pass.uploadId !== idIn(request)) throw noSuchUpload();
  return { owner, pass };
}

function rejectionOf(error: unknown): Rejection | null {
  if (error instanceof Rejection) return error;
  return isDiskFull(error) ? diskFull() : null;
}

function tusServer(backend: Backend, senders: WeakMap<Request, Sender>): Server {
  const { db } = backend;

  function sender(request: Request): Sender {
    const known = senders.get(request);
    if (known === undefined) throw new Error('A request has reached tus unchecked.');
    return known;
  }

  return new Server({
    path: UPLOAD_ENDPOINT,
    datastore: new UploadStore(backend),
    locker: uploadLocker(backend),
    relativeLocation: true,
    allowedOrigins: [],
    namingFunction: newId,

    async onIncomingRequest(request, id) {
      const where = { id, ownerId: sender(request).owner.id };
      if (request.method !== 'POST' && (await db.upload.count({ where })) === 0) {
        // A client that missed the last answer may still ask how far it got.
        const isAsking = request.method === 'HEAD' && (await db.job.count({ where })) > 0;
        if (!isAsking) throw noSuchUpload();
      }
      if (request.method !== 'HEAD') await assertRoomForJob(backend, where.ownerId);
    },

    async onUploadCreate(request, { id, size: bytes, metadata = {} }) {
      if (bytes === undefined) throw new Rejection('invalid', 'Upload-Length is required.');
      const { owner, pass } = sender(request);
      await admitUpload(backend, { id, ownerId: owner.id, pass, bytes, metadata });
      return {};
    },

    async onUploadFinish(_, { id }) {
      await finishIfOpen(backend, id);
      return {};
    },

    onResponseError(_, error) {
      const rejection = rejectionOf(error);
      if (rejection) return { status_code: rejection.status, body: rejection.message };
      if (!(error instanceof Error)) return undefined;
      log.error({ err: error }, 'An upload failed.');
      return { status_code: 500, body: 'The server could not store the upload.' };
    },
  });
}

async function finishIfOpen(backend: Backend, id: string): Promise<void> {
  const upload = await backend.db.upload.findUnique({ where: { id } });
  if (upload !== null) await finishUpload(backend, upload);
}

export function createUploadHandler(backend: Backend): UploadHandler {
  const senders = new WeakMap<Request, Sender>();
  const server = tusServer(backend, senders);

  async function answer(request: Request, viewer: Viewer | null): Promise<Response> {
    const sender = await senderOf(backend, request, viewer);
    if (request.method === 'DELETE') {
      await giveUpUpload(backend, sender.owner, idIn(request));
      if (sender.pass) await renewPass(backend, sender.pass);
      return new Response(null, { status: 204, headers: TUS });
    }
    senders.set(request, sender);
    const response = await server.handleWeb(request);
    // A client that is told it is whole sends nothing more, and goes to the job's page.
    const length = request.method === 'HEAD' && response.headers.get('Upload-Length');
    if (length === response.headers.get('Upload-Offset') && response.ok) {
      await finishIfOpen(backend, idIn(request));
    }
    return response;
  }

  return (request, viewer) =>
    answer(request, viewer).catch((error: unknown) => {
      if (!(error instanceof Rejection)) throw error;
      return new Response(error.message, { status: error.status, headers: TUS });
    });
}
