/** Keys that are pressed on the very ticks that a script names, however slowly the page runs. */
import { expect } from '@playwright/test';

/** For each bit of an input. */
const KEYS = ['KeyA', 'KeyD', 'KeyW', 'KeyS', 'KeyU', 'KeyI', 'KeyJ', 'KeyK'];

/**
 * Starts the attempt again with the reset key, and holds `inputs` from its first tick on. The game
 * goes by an event's time stamp, so all can be sent at once, dated ahead.
 */
export async function playFromReset(page, inputs) {
  await expect(page.locator('[data-screen=fighting]')).toBeVisible();
  await page.evaluate(
    ([keys, all]) => {
      const send = (type, code, timeStamp) => {
        const event = new KeyboardEvent(type, { code, bubbles: true });
        document.body.dispatchEvent(
          Object.defineProperty(event, 'timeStamp', { value: timeStamp }),
        );
      };
      const start = performance.now() + 50;
      performance.now = () => start;
      send('keydown', 'KeyR', start);
      send('keyup', 'KeyR', start);
      delete performance.now;
      [...all, 0].forEach((input, index) => {
        const before = all[index - 1] ?? 0;
        for (const [type, bits] of [
          ['keyup', before & ~input],
          ['keydown', input & ~before],
        ]) {
          for (const code of keys.filter((_, bit) => bits & (1 << bit)))
            send(type, code, start + ((index + 1) * 1000) / 60);
        }
      });
    },
    [KEYS, inputs],
  );
}
