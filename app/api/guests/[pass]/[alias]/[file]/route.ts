import { findGuestFile, type GuestFile } from '#server/online/guest-files.ts';
import { guardedFile } from '#server/web/responses.ts';
import { site } from '#server/web/site.ts';

export async function GET(request: Request, route: { params: Promise<GuestFile> }) {
  const { backend } = site();
  return guardedFile(request, backend.blobs, await findGuestFile(backend, await route.params));
}
