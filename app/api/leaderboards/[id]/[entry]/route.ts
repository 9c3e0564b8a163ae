import { findGhost, removeTime } from '#server/online/leaderboards/standings.ts';
import { answer, jsonAnswer } from '#server/web/json.ts';
import { site } from '#server/web/site.ts';
import { askerOf } from '../../asker.ts';

interface Route {
  params: Promise<{ id: string; entry: string }>;
}

export async function GET(request: Request, { params }: Route): Promise<Response> {
  const [{ id, entry }, asker] = [await params, await askerOf(request)];
  return answer(async () => {
    const headers = { 'Content-Type': 'application/octet-stream' };
    return new Response(await findGhost(site().backend, asker, id, entry), { headers });
  });
}

export async function DELETE(request: Request, { params }: Route): Promise<Response> {
  const [{ id, entry }, asker] = [await params, await askerOf(request)];
  return jsonAnswer(() => removeTime(site().backend, asker, id, entry));
}
