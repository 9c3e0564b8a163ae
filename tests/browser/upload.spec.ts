import { createHash, randomBytes } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { SAMPLE_VIDEO } from '../support/data.ts';
import { signInAsAdmin } from './support/accounts.ts';

const DATA = process.env.SPLAT_FIGHTER_TEST_DATA;
const hashOf = (file) => createHash('sha256').update(readFileSync(file)).digest('hex');

test('a 50 MB upload arrives whole, across a lost connection and a reload', async ({ page }) => {
  const video = join(DATA, 'holiday café.mp4');
  writeFileSync(video, randomBytes(50e6));
  await signInAsAdmin(page);
  page.on('dialog', (dialog) => dialog.accept());

  const offsets = [];
  let isCutOff = false;
  let hasReloaded = false;
  let badGateways = 0;
  // Requests are held only at their headers: the bytes go from the browser straight to the server.
  const browser = await page.context().newCDPSession(page);
  browser.on('Fetch.requestPaused', async ({ requestId, request }) => {
    const offset = request.method === 'PATCH' ? Number(request.headers['Upload-Offset']) : null;
    isCutOff ||= offset > 0;
    if (isCutOff && !hasReloaded) {
      await browser
        .send('Fetch.failRequest', { requestId, errorReason: 'ConnectionReset' })
        .catch(() => {});
      return;
    }
    // The first question after the reload meets a proxy whose server is away.
    if (request.method === 'HEAD' && badGateways++ === 0) {
      await browser.send('Fetch.fulfillRequest', { requestId, responseCode: 502 });
      return;
    }
    if (offset !== null) offsets.push(offset);
    await browser.send('Fetch.continueRequest', { requestId });
  });
  await browser.send('Fetch.enable', { patterns: [{ urlPattern: '*/api/uploads/*' }] });

  await page.getByLabel('Video, photos or splat of a room').setInputFiles(video);
  await expect(page.getByLabel('Arena name')).toHaveValue('holiday café');
  await page.getByLabel('Arena name').fill('Holiday flat');
  await page.getByRole('radio', { name: 'draft' }).check();
  await page.getByRole('button', { name: 'Make the arena' }).click();
  await expect.poll(() => isCutOff).toBe(true);
  await page.reload();
  hasReloaded = true;
  await page.getByLabel('Video, photos or splat of a room').setInputFiles(video);
  await page.getByRole('button', { name: 'Carry on' }).click();

  await page.waitForURL(/\/jobs\/\w+$/);
  const id = page.url().split('/').at(-1);
  expect(hashOf(join(DATA, 'blobs/uploads', id))).toBe(hashOf(video));
  expect(offsets.length).toBeGreaterThan(1);
  expect(offsets.filter((offset) => offset === 0)).toHaveLength(1);

  // Noise is no video, and the job's page says so.
  await expect(page.getByRole('heading', { name: 'Holiday flat' })).toBeVisible();
  await expect(page.getByText(/not a video/)).toBeVisible();
  expect((await page.request.get(`/api/uploads/${id}`)).status()).toBe(405);
});

test('a video chosen before the scripts have loaded is not lost', async ({ page }) => {
  await signInAsAdmin(page);
  const { promise: chosen, resolve: letScriptsThrough } = Promise.withResolvers();
  await page.route('**/*.js', (route) => chosen.then(() => route.continue()));
  await page.goto('/upload', { waitUntil: 'commit' });
  await page.getByLabel('Video, photos or splat of a room').setInputFiles(SAMPLE_VIDEO);
  letScriptsThrough();
  await expect(page.getByLabel('Arena name')).toHaveValue('dorm');
});
