import { dismissNews } from '#server/jobs/news.ts';
import { jsonAnswer } from '#server/web/json.ts';
import { currentViewer } from '#server/web/session.ts';
import { site } from '#server/web/site.ts';

export function DELETE(_: Request, route: { params: Promise<{ id: string }> }): Promise<Response> {
  return jsonAnswer(async () => {
    await dismissNews(site().backend, await currentViewer(), (await route.params).id);
    return {};
  });
}
