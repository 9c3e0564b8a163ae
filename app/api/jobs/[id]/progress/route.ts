import { findJob } from '#server/jobs/owned.ts';
import { missing, progressStream } from '#server/web/responses.ts';
import { currentViewer } from '#server/web/session.ts';
import { site } from '#server/web/site.ts';

export async function GET(_: Request, route: { params: Promise<{ id: string }> }) {
  const { backend, watchers } = site();
  const job = await findJob(backend, await currentViewer(), (await route.params).id);
  return job === null ? missing() : progressStream(watchers, job.id);
}
