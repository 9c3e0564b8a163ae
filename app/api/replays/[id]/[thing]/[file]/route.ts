import { findRevealedFile, type RevealedFile } from '#server/replays/watching.ts';
import { guardedFile } from '#server/web/responses.ts';
import { site } from '#server/web/site.ts';

export async function GET(request: Request, route: { params: Promise<RevealedFile> }) {
  const { backend } = site();
  return guardedFile(request, backend.blobs, await findRevealedFile(backend, await route.params));
}
