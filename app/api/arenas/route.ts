import { galleryQuery } from '#contracts/gallery.ts';
import { searchArenas } from '#server/arenas/gallery.ts';
import { jsonAnswer } from '#server/web/json.ts';
import { currentViewer } from '#server/web/session.ts';
import { site } from '#server/web/site.ts';

/** In a built site, server/web/kept-gallery.ts answers first. */
export function GET(request: Request): Promise<Response> {
  const query = galleryQuery.parse(Object.fromEntries(new URL(request.url).searchParams));
  return jsonAnswer(async () => searchArenas(site().backend, await currentViewer(), query));
}
