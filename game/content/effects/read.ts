/** From an effect's YAML to the effect, or to what is wrong with it and where. */
import { isNode, LineCounter, parseDocument } from 'yaml';
import { type Effect, effect } from '#contracts/effect.ts';

export type Reading = { readonly effect: Effect } | { readonly problems: readonly string[] };

export function readEffect(text: string): Reading {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false, merge: true });
  const lineOf = (offset = 0): string => `Line ${lineCounter.linePos(offset).line}`;
  if (document.errors.length > 0) {
    return { problems: document.errors.map(({ pos, message }) => `${lineOf(pos[0])}: ${message}`) };
  }
  let written: unknown;
  try {
    written = document.toJS();
  } catch (error) {
    return { problems: [(error as Error).message] };
  }
  const parsed = effect.safeParse(written);
  if (parsed.success) return { effect: parsed.data };
  const problems = parsed.error.issues.map(({ path, message }) => {
    const nearest = path
      .map((_, up) => document.getIn(path.slice(0, path.length - up), true))
      .find(isNode);
    return `${lineOf(nearest?.range?.[0])}${path.length > 0 ? `, ${path.join('.')}` : ''}: ${message}`;
  });
  return { problems };
}
