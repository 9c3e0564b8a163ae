import { notFound } from 'next/navigation';
import { isAdmin } from '#server/accounts/approval.ts';
import { currentViewer } from '#server/web/session.ts';
import { site } from '#server/web/site.ts';

export interface ListPageProps {
  searchParams: Promise<Record<string, unknown>>;
}

/** Every page asks for itself: a browser can fetch a page without its layout. */
export async function adminOfPage() {
  const viewer = await currentViewer();
  if (viewer === null || !isAdmin(viewer)) notFound();
  return { backend: site().backend, admin: viewer };
}
