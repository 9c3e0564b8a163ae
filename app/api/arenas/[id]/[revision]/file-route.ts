import type { Viewer } from '#contracts/account.ts';
import type { RevisionFile } from '#server/arenas/catalogue.ts';
import type { Backend } from '#server/backend.ts';
import { guardedFile, missing } from '#server/web/responses.ts';
import { currentViewer } from '#server/web/session.ts';
import { site } from '#server/web/site.ts';

type Params = Promise<{ id: string; revision: string; file: string }>;
type Find = (backend: Backend, viewer: Viewer | null, file: RevisionFile) => Promise<string | null>;

/** A handler for the files of a revision that `find` lets the viewer have. */
export function fileRoute(find: Find) {
  return async (request: Request, route: { params: Params }): Promise<Response> => {
    const { id, revision, file } = await route.params;
    if (!/^\d{1,9}$/.test(revision)) return missing();
    const wanted = { id, revision: Number(revision), file };
    const { backend } = site();
    return guardedFile(request, backend.blobs, await find(backend, await currentViewer(), wanted));
  };
}
