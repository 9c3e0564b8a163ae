/** A simulated standard gamepad: no browser lets a test drive a real one. */
import type { Page } from '@playwright/test';

const BUTTONS = { a: 0, b: 1, x: 2, y: 3, lb: 4, start: 9, up: 12, down: 13, left: 14, right: 15 };

export async function plugInGamepad(page: Page) {
  const pad = await page.evaluateHandle(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
    const state = {
      index: 0,
      id: 'Simulated pad',
      mapping: 'standard',
      axes: [0, 0, 0, 0],
      buttons,
    };
    let polled = () => {};
    navigator.getGamepads = () => {
      polled();
      return [state as unknown as Gamepad, null];
    };
    /** A change lasts until the page has looked, and then as long as a thumb would take. */
    const seen = async () => {
      await new Promise<void>((resolve) => {
        polled = resolve;
      });
      await new Promise((resolve) => setTimeout(resolve, 50));
    };
    return { state, seen };
  });
  await pad.evaluate(({ seen }) => seen());

  return {
    tap: (...names: (keyof typeof BUTTONS)[]) =>
      pad.evaluate(
        async ({ state, seen }, indices) => {
          for (const index of indices) {
            for (const pressed of [true, false]) {
              state.buttons[index].pressed = pressed;
              await seen();
            }
          }
        },
        names.map((name) => BUTTONS[name]),
      ),
    tiltStick: (x: number) =>
      pad.evaluate(({ state, seen }, tilt) => {
        state.axes[0] = tilt;
        return seen();
      }, x),
  };
}
