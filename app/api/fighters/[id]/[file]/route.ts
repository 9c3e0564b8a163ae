import { findFighterFile, findSkin } from '#server/fighters/catalogue.ts';
import { guardedFile, missing } from '#server/web/responses.ts';
import { currentViewer } from '#server/web/session.ts';
import { site } from '#server/web/site.ts';

type Params = Promise<{ id: string; file: string }>;

export async function GET(request: Request, route: { params: Params }): Promise<Response> {
  const { id, file } = await route.params;
  const { backend } = site();
  const viewer = await currentViewer();
  if (file !== 'skin.json') {
    return guardedFile(request, backend.blobs, await findFighterFile(backend, viewer, id, file));
  }
  const skin = await findSkin(backend, viewer, id);
  return skin ? Response.json(skin, { headers: { 'Cache-Control': 'no-store' } }) : missing();
}
