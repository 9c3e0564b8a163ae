import { findReplayFile } from '#server/replays/watching.ts';
import { missing } from '#server/web/responses.ts';
import { currentViewer } from '#server/web/session.ts';
import { site } from '#server/web/site.ts';

export async function GET(
  _: Request,
  route: { params: Promise<{ id: string }> },
): Promise<Response> {
  const file = await findReplayFile(site().backend, await currentViewer(), (await route.params).id);
  const headers = {
    'Content-Type': 'application/octet-stream',
    'Cache-Control': 'private, no-cache',
  };
  return file ? new Response(file, { headers }) : missing();
}
