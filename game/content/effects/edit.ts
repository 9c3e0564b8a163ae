/** Changes to an effect's YAML that leave the rest of it, comments and all, as it was written. */
import { isCollection, isNode, parseDocument } from 'yaml';

export type EffectPath = readonly (string | number)[];

/** Undefined takes the value out. A path that ends one past a list's end adds to it. */
export function withValue(text: string, path: EffectPath, value: unknown): string {
  const document = parseDocument(text);
  if (value === undefined) document.deleteIn(path);
  else {
    const node = document.createNode(value);
    const old = document.getIn(path, true);
    // Only emitters and their lists of affectors take several lines.
    if (isCollection(node)) node.flow = path.length > 2;
    if (isNode(old)) node.comment = old.comment;
    document.setIn(path, node);
  }
  return document.toString({ lineWidth: 0 }).replace(/\[ ([^[\]\n]*?) \]/g, '[$1]');
}
