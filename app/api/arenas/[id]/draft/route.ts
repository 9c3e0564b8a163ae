import { requireDraft, saveDraft } from '#server/arenas/drafts.ts';
import { jsonAnswer, readJson } from '#server/web/json.ts';
import { currentViewer } from '#server/web/session.ts';
import { site } from '#server/web/site.ts';
import type { ArenaRoute } from '../../../../arena-of-page.ts';

export function GET(_: Request, { params }: ArenaRoute): Promise<Response> {
  return jsonAnswer(async () => {
    const { number, edit } = await requireDraft(
      site().backend,
      await currentViewer(),
      (await params).id,
    );
    return { number, edit };
  });
}

export function PUT(request: Request, { params }: ArenaRoute): Promise<Response> {
  return jsonAnswer(async () => {
    const viewer = await currentViewer();
    return {
      number: await saveDraft(
        site().backend,
        viewer,
        (await params).id,
        await readJson(request, viewer),
      ),
    };
  });
}
