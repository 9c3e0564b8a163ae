/** Has the CPU work out its juggles while a match loads, in steps that are too short to hold up the page. */

import { characterById } from '#game/content/roster.ts';
import { studyCombos } from '#game/cpu/combos.ts';
import { pause } from '#game/view/loading/pause.ts';

const STEP_MS = 8;

export async function study(fighters: readonly string[]): Promise<void> {
  await pause();
  let since = performance.now();
  for (const id of fighters) {
    for (const _ of studyCombos(characterById(id).kit)) {
      if (performance.now() - since < STEP_MS) continue;
      await pause();
      since = performance.now();
    }
  }
}
