import { hasMetricsKey, metricsText } from '#server/web/metrics.ts';
import { missing } from '#server/web/responses.ts';
import { currentViewer } from '#server/web/session.ts';
import { site } from '#server/web/site.ts';

export async function GET(request: Request): Promise<Response> {
  const viewer = await currentViewer();
  const isAdmin = viewer?.role === 'admin' && viewer.approval === 'approved';
  if (!isAdmin && !hasMetricsKey(request)) return missing();
  const { backend, watchers } = site();
  return new Response(await metricsText(backend, watchers.count), {
    headers: { 'Content-Type': 'text/plain; version=0.0.4', 'Cache-Control': 'no-store' },
  });
}
