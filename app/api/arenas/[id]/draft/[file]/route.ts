import { findDraftFile } from '#server/arenas/drafts.ts';
import { guardedFile } from '#server/web/responses.ts';
import { currentViewer } from '#server/web/session.ts';
import { site } from '#server/web/site.ts';

type Params = Promise<{ id: string; file: string }>;

export async function GET(request: Request, route: { params: Params }): Promise<Response> {
  const { id, file } = await route.params;
  const { backend } = site();
  return guardedFile(
    request,
    backend.blobs,
    await findDraftFile(backend, await currentViewer(), id, file),
  );
}
