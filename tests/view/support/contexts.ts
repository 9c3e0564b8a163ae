/** Run in a page before its scripts, it gives the page `liveContexts()`: the WebGL contexts not yet given back. */
export function countContexts(): void {
  const contexts = new Set<WeakRef<WebGL2RenderingContext>>();
  const seen = new WeakSet();
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (...given) {
    const context = getContext.apply(this, given);
    if (context instanceof WebGL2RenderingContext && !seen.has(context)) {
      seen.add(context);
      contexts.add(new WeakRef(context));
    }
    return context;
  };
  window.liveContexts = () =>
    [...contexts].filter((it) => it.deref()?.isContextLost() === false).length;
}
