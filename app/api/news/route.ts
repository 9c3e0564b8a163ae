import { newsFor } from '#server/jobs/news.ts';
import { jsonAnswer } from '#server/web/json.ts';
import { currentViewer } from '#server/web/session.ts';
import { site } from '#server/web/site.ts';

export function GET(): Promise<Response> {
  return jsonAnswer(async () => newsFor(site().backend, await currentViewer()));
}
