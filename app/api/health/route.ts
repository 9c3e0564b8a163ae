import { partsDown } from '#server/health.ts';
import { site } from '#server/web/site.ts';

export const dynamic = 'force-dynamic';

export async function GET(request: Request): Promise<Response> {
  const down = await partsDown(site().backend, new URL(request.url).searchParams.has('deep'));
  const headers = { 'Cache-Control': 'no-store' };
  if (down.length === 0) return Response.json({ status: 'ok' }, { headers });
  return Response.json({ status: `no ${down.join(', no ')}` }, { status: 503, headers });
}
