/** From a QR code to a deleted arena, on plain HTTP under a name that is not localhost. */
import { globSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import readQrCode from 'jsqr';
import sharp from 'sharp';
import { SAMPLE_SPLATS } from '../support/data.ts';
import { signInAsAdmin } from './support/accounts.ts';
import { testData } from './support/backend.ts';
import { expectAccessible, PHONE, watchForTrouble } from './support/inspection.ts';
import { NAME_ON_THE_NETWORK } from './support/launch.ts';

const NAME = 'Grandma’s café';
const origin = () => process.env.SPLAT_FIGHTER_TEST_URL.replace('127.0.0.1', NAME_ON_THE_NETWORK);
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const heading = (page, name) => page.getByRole('heading', { name });

async function scan(code) {
  const pixels = sharp(await code.screenshot())
    .ensureAlpha()
    .raw();
  const { data, info } = await pixels.toBuffer({ resolveWithObject: true });
  return readQrCode(new Uint8ClampedArray(data), info.width, info.height).data;
}

test('a site that only this computer can reach shows no code, and says why', async ({ page }) => {
  await signInAsAdmin(page);
  await press(page, 'Show a QR code');
  await expect(page.getByText('a phone cannot reach it')).toBeVisible();
  await expect(page.getByRole('img', { name: 'QR code' })).toBeHidden();
});

test('a room is sent by QR code, shared, withdrawn and deleted', async ({ browser }) => {
  test.setTimeout(900_000);
  const open = (options) => browser.newContext({ baseURL: origin(), ...options });
  const contexts = await Promise.all([
    open({ viewport: { width: 1000, height: 700 } }),
    open({ viewport: PHONE, isMobile: true, hasTouch: true }),
  ]);
  const [desk, phone] = await Promise.all(contexts.map((context) => context.newPage()));
  const troubles = await Promise.all([desk, phone].map((it) => watchForTrouble(it, origin())));
  /** Through the browser's own cache. */
  const phoneGets = (paths) =>
    phone.evaluate((all) => Promise.all(all.map(async (it) => (await fetch(it)).status)), paths);

  const link = await test.step('show a code, and scan it', async () => {
    await signInAsAdmin(desk);
    await press(desk, 'Show a QR code');
    return scan(desk.getByRole('img', { name: 'QR code for your phone' }));
  });
  expect(link).toMatch(`${origin()}/phone/`);

  const id = await test.step('send from the phone, which is not signed in', async () => {
    await phone.goto(link);
    expect(await phone.evaluate(() => isSecureContext)).toBe(false);
    await phone.getByLabel('Video, photos or splat of a room').setInputFiles(SAMPLE_SPLATS);
    await phone.getByLabel('Arena name').fill(NAME);
    await phone.getByRole('radio', { name: 'draft' }).check();
    await press(phone, 'Make the arena');
    await expect(heading(phone, 'It has arrived')).toBeVisible();
    await desk.waitForURL(/\/jobs\/\w+$/);
    await expect(heading(desk, NAME)).toBeVisible();
    await expectAccessible(desk);
    return desk.url().split('/').at(-1);
  });
  const paths = [`/arenas/${id}`, `/api/arenas/${id}/1/room.spz`, `/api/arenas/${id}/1/cover.jpg`];

  await test.step('the code opens nothing more', async () => {
    await phone.goto(link);
    await expect(phone.getByLabel('Arena name')).toBeHidden();
    expect(await phoneGets([`/api/jobs/${id}/progress`])).toEqual([404]);
  });

  await test.step('a notice on another page leads to it', async () => {
    await desk.goto('/account');
    await desk.getByRole('link', { name: `${NAME} is ready` }).click({ timeout: 600_000 });
    await desk.getByRole('link', { name: 'Share it' }).click();
    expect(await phoneGets(paths)).toEqual([404, 404, 404]);
  });

  async function share(visibility) {
    await desk.getByRole('radio', { name: visibility }).check();
    const saved = desk.waitForResponse((response) => response.request().method() === 'POST');
    await press(desk, 'Save');
    await saved;
    await expect(desk.getByText(`Yours, ${visibility}`)).toBeVisible();
  }
  async function search(words) {
    await phone.goto('/arenas');
    await phone.getByRole('searchbox').pressSequentially(words, { delay: 50 });
    await expect(phone).toHaveURL(/q=/);
  }

  await test.step('unlisted, it opens by its link alone', async () => {
    await share('unlisted');
    // Plain HTTP has no clipboard, so the link is offered in a prompt.
    const offered = desk.waitForEvent('dialog').then(async (prompt) => {
      await prompt.dismiss();
      return prompt.defaultValue();
    });
    await press(desk, 'Copy link');
    expect(await offered).toBe(origin() + paths[0]);
    expect(await phoneGets(paths)).toEqual([200, 200, 200]);
    await search('cafe');
    await expect(heading(phone, 'No such room')).toBeVisible();
  });

  await test.step('public, it is found, and its splat is downloaded', async () => {
    await share('public');
    await search('CAFE grand');
    await phone.getByRole('link', { name: NAME }).click();
    const download = phone.waitForEvent('download');
    await phone.getByRole('link', { name: 'Download the splat' }).click();
    expect((await download).suggestedFilename()).toBe(`${NAME}.spz`);
  });

  await test.step('private again, the phone’s cache shows nothing of it', async () => {
    await share('private');
    expect(await phoneGets(paths)).toEqual([404, 404, 404]);
  });

  await test.step('deleted, no file of it is left', async () => {
    const files = () => globSync([`**/${id}*`, `**/${id}/**`], { cwd: testData().blobs });
    expect(files()).toContain(`uploads/${id}`);
    desk.on('dialog', (dialog) => dialog.accept());
    await press(desk, 'Delete arena');
    await desk.waitForURL((url) => !url.pathname.includes(id));
    await expect.poll(files).toEqual([]);
    expect((await desk.goto(paths[0])).status()).toBe(404);
  });

  expect(troubles.flat()).toEqual([]);
  await Promise.all(contexts.map((context) => context.close()));
});
