import { readStandings } from '#server/online/leaderboards/standings.ts';
import { submitTime } from '#server/online/leaderboards/submitting.ts';
import { jsonAnswer } from '#server/web/json.ts';
import { site } from '#server/web/site.ts';
import { askerOf } from '../asker.ts';

interface Route {
  params: Promise<{ id: string }>;
}

export async function GET(request: Request, { params }: Route): Promise<Response> {
  const [{ id }, asker] = [await params, await askerOf(request)];
  return jsonAnswer(() => readStandings(site().backend, asker, id));
}

export async function POST(request: Request, { params }: Route): Promise<Response> {
  const [{ id }, asker] = [await params, await askerOf(request)];
  const body: unknown = await request.json().catch(() => null);
  return jsonAnswer(() => submitTime(site().backend, asker, id, body));
}
