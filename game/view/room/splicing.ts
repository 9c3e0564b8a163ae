/** Adding to Spark's shaders, in a way that fails loudly when they change. */
export function splice(source: string, anchor: string, replacement: string): string {
  if (source.split(anchor).length !== 2) {
    throw new Error(`Spark's shader has changed: it should contain "${anchor}" exactly once`);
  }
  return source.replace(anchor, replacement);
}

export const before = (source: string, anchor: string, code: string): string =>
  splice(source, anchor, code + anchor);
