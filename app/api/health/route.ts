import { site } from '#server/web/site.ts';

export const dynamic = 'force-dynamic';

export async function GET(): Promise<Response> {
  try {
    await site().backend.db.$queryRaw`SELECT 1`;
    return Response.json({ status: 'ok' });
  } catch (error) {
    console.error('The health check failed:', error);
    return Response.json({ status: 'no database' }, { status: 503 });
  }
}
