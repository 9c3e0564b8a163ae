import { findArenaFile } from '#server/arenas/catalogue.ts';
import { guardedFile, missing } from '#server/web/responses.ts';
import { currentViewer } from '#server/web/session.ts';
import { site } from '#server/web/site.ts';

type Params = Promise<{ id: string; revision: string; file: string }>;

export async function GET(request: Request, route: { params: Params }): Promise<Response> {
  const { id, revision, file } = await route.params;
  if (!/^\d{1,9}$/.test(revision)) return missing();
  const wanted = { id, revision: Number(revision), file };
  const path = await findArenaFile(site().backend, await currentViewer(), wanted);
  return path === null ? missing() : guardedFile(request, path);
}
