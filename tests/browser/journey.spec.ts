import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { launch } from '../support/command.ts';
import { SAMPLE_VIDEO, SMALL } from '../support/data.ts';
import { fillNewAccount, signInAsAdmin } from './support/accounts.ts';
import { fightToKnockout } from './support/fight.ts';

const PIPELINE = { timeout: 600_000 };
test.setTimeout(900_000);

test('from signing up to a knockout in an uploaded room', async ({ page, browser, request }) => {
  const email = 'uploader@example.test';

  await test.step('sign up, and be approved', async () => {
    await page.goto('/');
    await page.getByRole('link', { name: 'Upload a room' }).click();
    await page.getByRole('link', { name: 'Create an account' }).click();
    await fillNewAccount(page, 'Uploader', email);
    await page.getByRole('button', { name: 'Create account' }).click();
    await expect(page.getByRole('heading', { name: 'Waiting for approval' })).toBeVisible();

    const admin = await browser.newPage();
    await signInAsAdmin(admin);
    await admin.getByRole('link', { name: /^Admin( ?\d+)?$/ }).click();
    const row = admin.getByRole('listitem').filter({ hasText: email });
    await row.getByRole('button', { name: 'Approve' }).click();
    await expect(row).toContainText('approved');
    await admin.close();
  });

  await test.step('upload the sample, and watch the job across a reload', async () => {
    await page.getByRole('button', { name: 'Try the sample video' }).click();
    const stage = (title) => page.getByRole('listitem').filter({ hasText: title });
    await expect(stage('Retracing your steps')).toContainText(/[1-9]\d?%/, PIPELINE);
    await expect(page.getByText(/(seconds|minutes?) left/)).toBeVisible();
    await page.reload();
    await expect(stage('Picking the sharpest frames')).toHaveAttribute('data-state', 'done');
    await expect(stage('Training the splats')).toContainText(/[1-9]\d?%/, PIPELINE);
    for (const name of ['Your walk, from above', 'Your room so far']) {
      await expect(page.getByRole('img', { name })).not.toHaveJSProperty('naturalWidth', 0);
    }
    await expect(page.getByRole('heading', { name: 'Your arena is ready' })).toBeVisible(PIPELINE);
  });

  const id = page.url().split('/').at(-1);
  const strangerGets = async (path) => (await request.get(path)).status();
  const paths = [`/arenas/${id}`, `/arenas/${id}/fight`, `/api/arenas/${id}/1/room.spz`];

  await test.step('share it', async () => {
    expect(await Promise.all(paths.map(strangerGets))).toEqual([404, 404, 404]);
    await page.getByRole('link', { name: 'Share it' }).click();
    await page.getByRole('radio', { name: 'public' }).check();
    await page.getByRole('button', { name: 'Save' }).click();
    await expect(page.getByText('Saved', { exact: true })).toBeVisible();
    expect(await Promise.all(paths.map(strangerGets))).toEqual([200, 200, 200]);
    expect(await strangerGets(`/api/jobs/${id}/progress`)).toBe(404);
  });

  await test.step('find it in the gallery with no account, and fight', async () => {
    await page.context().clearCookies();
    await page.goto('/arenas');
    await page.getByRole('link', { name: 'Sample dorm' }).click();
    await page.getByRole('link', { name: 'Fight here' }).click();
    await fightToKnockout(page);
  });
});

test('the command line joins the running site, and its arena opens there', async ({ page }) => {
  const data = { root: process.env.SPLAT_FIGHTER_TEST_DATA };
  const out = join(data.root, 'out');
  const words = ['arena', SAMPLE_VIDEO, '--quality', 'draft', '--out', out];
  const { status, output, lastLine } = await launch(words, data).ended;
  expect(status, output).toBe(0);

  const report = JSON.parse(readFileSync(join(out, 'report.json'), 'utf8'));
  expect(report).toMatchObject({ status: 'ready', backends: { train: 'cpu' }, props: [] });
  expect(report.cameras).toHaveLength(report.frames.registered);
  expect(report.splats).toBeLessThanOrEqual(SMALL.splatCap);
  expect(report.bytes).toBe(readFileSync(join(out, 'room.spz')).length);
  expect(readdirSync(join(out, 'views'))).toHaveLength(8);

  await page.goto(lastLine.match(/http\S+/)[0]);
  await expect(page.getByRole('heading', { name: 'dorm' })).toBeVisible();
});
