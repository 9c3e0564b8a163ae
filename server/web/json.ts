/** Routes that take and give JSON. A rejection is answered in plain words, with its status. */
import type { Viewer } from '#contracts/account.ts';
import { assertApproved } from '../accounts/approval.ts';
import { Rejection } from '../rejection.ts';

/** An edit that names every other splat of the largest master, twice over, fits. */
export const LARGEST_EDIT_BYTES = 8e6;

/** Reads nothing from somebody who may not write. Another site's form cannot send this type. */
export async function readJson(request: Request, viewer: Viewer | null): Promise<unknown> {
  assertApproved(viewer);
  if (!request.headers.get('Content-Type')?.startsWith('application/json')) {
    throw new Rejection('invalid', 'Send JSON.');
  }
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of request.body ?? []) {
    bytes += chunk.length;
    if (bytes > LARGEST_EDIT_BYTES) throw new Rejection('too-large', 'That edit is over 8 MB.');
    chunks.push(chunk);
  }
  try {
    return JSON.parse(Buffer.concat(chunks).toString());
  } catch {
    throw new Rejection('invalid', 'That is not JSON.');
  }
}

export async function answer(work: () => Promise<Response>): Promise<Response> {
  const response = await work().catch((error: unknown) => {
    if (!(error instanceof Rejection)) throw error;
    return new Response(error.message, { status: error.status });
  });
  response.headers.set('Cache-Control', 'no-store');
  return response;
}

export function jsonAnswer(work: () => Promise<object>): Promise<Response> {
  return answer(async () => Response.json(await work()));
}
