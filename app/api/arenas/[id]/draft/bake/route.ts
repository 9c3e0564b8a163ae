import { bakeDraft } from '#server/arenas/baking.ts';
import { jsonAnswer, readJson } from '#server/web/json.ts';
import { currentViewer } from '#server/web/session.ts';
import { site } from '#server/web/site.ts';
import type { ArenaRoute } from '../../../../../arena-of-page.ts';

export function POST(request: Request, { params }: ArenaRoute): Promise<Response> {
  return jsonAnswer(async () => {
    const viewer = await currentViewer();
    return {
      jobId: await bakeDraft(
        site().backend,
        viewer,
        (await params).id,
        await readJson(request, viewer),
      ),
    };
  });
}
