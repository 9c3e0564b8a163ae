/** Runs in the browser: the real fight view on a canvas that fills the window. */
import { createFightView, type FightView, type FightViewOptions } from '#game/view/fight-view.ts';

declare global {
  interface Window {
    view: FightView;
    /** How often a view has reported a lost context. */
    losses: number;
    /** Resolves with every progress report. */
    openView(options: Omit<FightViewOptions, 'canvas'>): Promise<number[]>;
  }
}

const canvas = document.body.appendChild(document.createElement('canvas'));
canvas.style.cssText = 'display: block; width: 100vw; height: 100vh';

window.losses = 0;
window.openView = async (options) => {
  const reports: number[] = [];
  window.view = await createFightView({
    ...options,
    canvas,
    onProgress: (it) => reports.push(it),
    onLost: () => window.losses++,
  });
  window.view.resize(innerWidth, innerHeight, devicePixelRatio);
  await window.view.sharpened;
  return reports;
};
