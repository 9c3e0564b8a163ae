import { issuePass } from '#server/uploads/passes.ts';
import { jsonAnswer } from '#server/web/json.ts';
import { originForPhones } from '#server/web/reachable.ts';
import { currentViewer } from '#server/web/session.ts';
import { publicUrl, site } from '#server/web/site.ts';

export function POST(request: Request): Promise<Response> {
  return jsonAnswer(async () => {
    const pass = await issuePass(site().backend, await currentViewer());
    const origin = originForPhones({
      publicUrl: publicUrl(),
      pageOrigin: request.headers.get('Origin'),
      boundTo: process.env.SPLAT_FIGHTER_HOST,
    });
    return { pass, origin };
  });
}
