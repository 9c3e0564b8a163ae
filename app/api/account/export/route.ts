import { exportAccount } from '#server/accounts/export.ts';
import { Rejection } from '#server/rejection.ts';
import { currentViewer } from '#server/web/session.ts';
import { site } from '#server/web/site.ts';

const UNCACHED = { 'Cache-Control': 'private, no-store, no-transform' };

export async function GET() {
  try {
    return new Response(await exportAccount(site().backend, await currentViewer()), {
      headers: {
        ...UNCACHED,
        'Content-Type': 'application/zip',
        'Content-Disposition': 'attachment; filename="splat-fighter.zip"',
        'X-Accel-Buffering': 'no',
      },
    });
  } catch (error) {
    if (!(error instanceof Rejection)) throw error;
    return new Response(error.message, { status: error.status, headers: UNCACHED });
  }
}
