import { expect, test } from '@playwright/test';
import { button, savedReplay, setOptions, startMatch } from './support/fight.ts';

/** Taps whatever the page sends to its speakers. */
function listen() {
  const connect = AudioNode.prototype.connect;
  const taps = new Map();
  AudioNode.prototype.connect = function (target) {
    if (target === this.context.destination) {
      if (!taps.has(target)) taps.set(target, new AnalyserNode(this.context, { fftSize: 32768 }));
      connect.call(this, taps.get(target));
    }
    return connect.call(this, target);
  };
  window.loudness = () => {
    const samples = new Float32Array(32768);
    for (const tap of taps.values()) tap.getFloatTimeDomainData(samples);
    return samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  };
}

test('title and fight are heard, a pause is silent, and the choice of sound is remembered', async ({
  page,
}) => {
  await page.addInitScript(listen);
  const loudness = () => page.evaluate(() => window.loudness());
  await page.goto('/arenas/dorm/fight');
  await button(page, 'Options').waitFor();
  // Any key lets the browser make sound, and this one works no menu.
  await page.keyboard.press('Digit9');
  await expect.poll(loudness).toBeGreaterThan(0.05);

  await startMatch(page, 'Versus a friend');
  await expect.poll(loudness).toBeGreaterThan(0.05);

  await page.keyboard.press('Escape');
  await expect.poll(loudness).toBe(0);
  await setOptions(page, { Sound: 'No music' });
  await page.getByRole('button', { name: 'Resume' }).click();
  await expect(page.getByRole('timer')).toHaveText(/^5[0-7]$/);
  await expect.poll(loudness).toBe(0);
  await expect
    .poll(() => page.keyboard.press('KeyR').then(loudness), { intervals: [200] })
    .toBeGreaterThan(0.01);

  await page.keyboard.press('Escape');
  await savedReplay(page);
  await page.reload();
  await button(page, 'Options').click();
  await expect(page.getByRole('radio', { name: 'No music' })).toBeChecked();
});
