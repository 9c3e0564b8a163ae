/** The choice of sound outlasts the page, where the browser allows storage. */
import { MIXES, type Mix } from '#game/audio/speaker.ts';

const KEY = 'splat-fighter.sound.1';

export function savedMix(): Mix | undefined {
  try {
    return MIXES.find((mix) => mix === localStorage.getItem(KEY));
  } catch {
    return undefined;
  }
}

export function saveMix(mix: Mix): void {
  try {
    localStorage.setItem(KEY, mix);
  } catch {
    // It still holds for this page.
  }
}
