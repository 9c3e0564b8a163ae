import { createUploadHandler, type UploadHandler } from '#server/uploads/tus.ts';
import { currentViewer } from '#server/web/session.ts';
import { site } from '#server/web/site.ts';

let handler: UploadHandler | undefined;

async function tus(request: Request): Promise<Response> {
  handler ??= createUploadHandler(site().backend);
  return handler(request, await currentViewer());
}

// No GET: with it, tus would serve the videos back.
export { tus as DELETE, tus as HEAD, tus as OPTIONS, tus as PATCH, tus as POST };
