import { findJob } from '#server/jobs/owned.ts';
import { owns } from '#server/ownership.ts';
import { missing, progressStream } from '#server/web/responses.ts';
import { currentViewer } from '#server/web/session.ts';
import { viewerOfCookies } from '#server/web/session-cookie.ts';
import { site } from '#server/web/site.ts';

export async function GET(request: Request, route: { params: Promise<{ id: string }> }) {
  const { backend, watchers } = site();
  const job = await findJob(backend, await currentViewer(), (await route.params).id);
  if (job === null) return missing();
  const cookies = request.headers.get('Cookie') ?? undefined;
  return progressStream(watchers, job.id, async () =>
    owns(await viewerOfCookies(backend, cookies), job),
  );
}
