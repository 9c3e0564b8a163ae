/** Uploads that are not a video, and the correction of an arena's size. */
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { signInAsAdmin } from './support/accounts.ts';

const DATA = process.env.SPLAT_FIGHTER_TEST_DATA;
const PIPELINE = { timeout: 300_000 };
test.setTimeout(600_000);

async function upload(page, files) {
  await signInAsAdmin(page);
  await page.getByLabel('Video, photos or splat of a room').setInputFiles(files);
  await page.getByRole('radio', { name: 'draft' }).check();
  await page.getByRole('button', { name: 'Make the arena' }).click();
}

test('dark photos are refused, and their owner alone sees them', async ({ page, request }) => {
  const folder = join(DATA, 'dark');
  mkdirSync(folder);
  const night = ['-f', 'lavfi', '-i', 'color=0x050505:size=320x200', '-frames:v', '9'];
  execFileSync('ffmpeg', ['-v', 'error', ...night, join(folder, 'IMG_%d.JPG')]);
  const photos = readdirSync(folder).map((name) => join(folder, name));
  await upload(page, photos);

  await expect(page.getByText(/too dark/)).toBeVisible(PIPELINE);
  await expect(page.getByText('From photos to arena')).toBeVisible();
  const evidence = page.getByRole('img', { name: 'Where it went wrong' });
  await expect(evidence).toHaveJSProperty('naturalWidth', 960);
  expect((await request.get(await evidence.getAttribute('src'))).status()).toBe(404);
});

test('a splat becomes an arena, and a tape measure corrects its size', async ({ page }) => {
  await upload(page, 'public/arenas/dorm/room.spz');
  await page.getByRole('link', { name: 'Share it' }).click(PIPELINE);
  const size = page.getByText(/^\d+% size$/);
  const before = Number.parseInt(await size.innerText(), 10);

  await page.getByRole('link', { name: 'Measure it' }).click();
  const reading = page.getByLabel('Length in the arena');
  const centimetres = async () => Number.parseInt(await reading.innerText(), 10);
  const first = await centimetres();
  await expect(async () => {
    await page.getByRole('button', { name: 'The tape’s end' }).press('Shift+ArrowRight');
    expect(await centimetres()).not.toBe(first);
  }).toPass();
  await page.getByLabel('True length').fill(String(0.75 * (await centimetres())));
  await expect(page.getByText(/will shrink by 2[456]%/)).toBeVisible();
  await page.getByRole('button', { name: 'Correct the size' }).click();

  await page.getByRole('link', { name: 'Share it' }).click(PIPELINE);
  expect(Number.parseInt(await size.innerText(), 10) / before).toBeCloseTo(0.75, 0.7);
});
