/** A canvas that fills its container, with the fight's view on it. */
import type { Snapshot } from '#game/sim/snapshot.ts';
import type { FightView, FightViewOptions } from '#game/view/fight-view.ts';

export type LoadStep = 'code' | 'files' | 'firstFrame';

export interface PictureOptions extends Pick<FightViewOptions, 'arena' | 'arenaUrl' | 'bodies'> {
  readonly container: HTMLElement;
  readonly first: Snapshot;
  /** `fraction` is the share of the room's and the fighters' bytes that has arrived. */
  readonly onProgress: (step: LoadStep, fraction: number) => void;
  readonly onResize: () => void;
  readonly onContextLost: () => void;
  /** Stops the loading, or later frees the picture and removes its canvas. */
  readonly signal: AbortSignal;
}

/** The renderer is most of the page's code, so menus don't wait for it. */
export async function fetchRenderer(): Promise<typeof import('#game/view/fight-view.ts')> {
  return import('#game/view/fight-view.ts');
}

/** Resolves once `first` is on screen. */
export async function loadPicture(options: PictureOptions): Promise<FightView> {
  const { container, arena, arenaUrl, bodies, onProgress, signal } = options;
  onProgress('code', 0);
  const { createFightView } = await fetchRenderer();
  signal.throwIfAborted();

  // Always a new canvas: one that has lost its context may never get another.
  const canvas = document.createElement('canvas');
  canvas.addEventListener('webglcontextlost', options.onContextLost, { signal });
  onProgress('files', 0);
  const view = await createFightView({
    canvas,
    arena,
    arenaUrl,
    bodies,
    signal,
    onProgress: (fraction) => onProgress('files', fraction),
  });

  const resize = (): void => {
    view.resize(container.clientWidth, container.clientHeight, window.devicePixelRatio);
    options.onResize();
  };
  const observer = new ResizeObserver(resize);
  const free = (): void => {
    observer.disconnect();
    canvas.remove();
    view.dispose();
  };
  if (signal.aborted) free();
  signal.throwIfAborted();
  signal.addEventListener('abort', free);

  onProgress('firstFrame', 1);
  container.append(canvas);
  observer.observe(container);
  resize();
  view.draw(options.first);
  await view.settled();
  signal.throwIfAborted();
  return view;
}
