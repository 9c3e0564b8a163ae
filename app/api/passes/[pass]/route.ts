import { passState } from '#server/uploads/passes.ts';
import { jsonAnswer } from '#server/web/json.ts';
import { site } from '#server/web/site.ts';

export function GET(_: Request, route: { params: Promise<{ pass: string }> }): Promise<Response> {
  return jsonAnswer(async () => passState(site().backend, (await route.params).pass));
}
