import { countPlay } from '#server/arenas/catalogue.ts';
import { clientAddress } from '#server/web/client-address.ts';
import { missing } from '#server/web/responses.ts';
import { currentViewer } from '#server/web/session.ts';
import { site } from '#server/web/site.ts';
import type { ArenaRoute } from '../../../../arena-of-page.ts';

export async function POST(_: Request, { params }: ArenaRoute): Promise<Response> {
  const { id } = await params;
  const isThere = await countPlay(site().backend, await currentViewer(), id, await clientAddress());
  return isThere ? new Response(null, { status: 204 }) : missing();
}
