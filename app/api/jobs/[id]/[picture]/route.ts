import { jobPicture } from '#contracts/job.ts';
import { findJob } from '#server/jobs/owned.ts';
import { pictureKey } from '#server/jobs/pictures.ts';
import { guardedFile } from '#server/web/responses.ts';
import { currentViewer } from '#server/web/session.ts';
import { site } from '#server/web/site.ts';

type Params = Promise<{ id: string; picture: string }>;

export async function GET(request: Request, route: { params: Params }): Promise<Response> {
  const { id, picture: name } = await route.params;
  const { backend } = site();
  const picture = jobPicture.safeParse(name).data;
  const job = await findJob(backend, await currentViewer(), id);
  return guardedFile(
    request,
    backend.blobs,
    job && picture ? await pictureKey(backend, id, picture) : null,
  );
}
