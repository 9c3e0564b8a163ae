import { shareReplay } from '#server/replays/sharing.ts';
import { jsonAnswer } from '#server/web/json.ts';
import { currentViewer } from '#server/web/session.ts';
import { site } from '#server/web/site.ts';

export function POST(request: Request): Promise<Response> {
  return jsonAnswer(async () => {
    const reveals = new URL(request.url).searchParams.has('reveal');
    const file = new Uint8Array(await request.arrayBuffer());
    return { id: await shareReplay(site().backend, await currentViewer(), file, reveals) };
  });
}
