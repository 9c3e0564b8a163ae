import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import sharp from 'sharp';
import { writePhotos } from '../support/people.ts';
import { signInAsAdmin } from './support/accounts.ts';
import { button, matchStarted, press, savedReplay, startMatch } from './support/fight.ts';

/** The share of the picture that has the colour of the drawn person's shirt. */
async function shirtIn(locator) {
  const pixels = await sharp(await locator.screenshot())
    .removeAlpha()
    .raw()
    .toBuffer();
  const isShirt = (blue, at) => at % 3 === 2 && blue > 110 && blue > 2.5 * pixels[at - 2];
  return pixels.filter(isShirt).length / (pixels.length / 3);
}

test('photos become a fighter that is accepted, shared, fought as and deleted', async ({
  page,
  browser,
}) => {
  const [front, side] = writePhotos(join(process.env.SPLAT_FIGHTER_TEST_DATA, 'photos'));
  await signInAsAdmin(page);
  await page.getByRole('link', { name: 'Fighters' }).click();
  await page.getByRole('link', { name: 'You here' }).click();
  const zone = page.getByLabel('Photos or a GLB of a person');
  await zone.setInputFiles({
    name: 'notes.txt',
    mimeType: 'text/plain',
    buffer: Buffer.from('Hi'),
  });
  await expect(page.getByText('notes.txt is neither a photo nor a GLB')).toBeVisible();
  for (const photo of [side, front]) await zone.setInputFiles(photo);
  await expect(page.getByRole('button', { name: /^Remove/ })).toHaveCount(2);
  await page.getByLabel('Fighter name').fill('Blue');
  await button(page, 'Make the fighter').click();
  await expect(page.locator('input[type=checkbox]:invalid')).toBeFocused();
  await page.getByLabel('This is me').check();
  await button(page, 'Make the fighter').click();

  await expect(page.getByAltText('Cut out, with the front first')).toBeVisible({
    timeout: 180_000,
  });
  await expect(page.locator('[data-status=ready]')).toBeVisible({ timeout: 180_000 });
  await expect.poll(() => shirtIn(page.locator('canvas'))).toBeGreaterThan(0.003);
  const link = page.url();
  const guest = await browser.newPage();
  expect((await guest.goto(link)).status()).toBe(404);

  await page.getByRole('radio', { name: /^Boulder/ }).check();
  await page.getByRole('radio', { name: /^unlisted/ }).check();
  await button(page, 'Accept fighter').click();
  await expect(page.getByRole('heading', { name: 'Fights like Boulder' })).toBeVisible();
  await page.goto('/fighters');

  await guest.goto(link);
  await expect(button(guest, 'Delete fighter')).toHaveCount(0);
  await guest.getByRole('link', { name: 'Fight', exact: true }).click();
  await button(guest, 'Versus CPU').click();
  await expect(guest.getByLabel('P1 fighter')).toContainText('Fights like Boulder');

  // The choice is remembered on a page whose link does not name it.
  const model = guest.waitForResponse(/fighter\.glb$/);
  await guest.goto('/arenas/dorm/fight');
  await startMatch(guest, 'Versus CPU', ['Blue', 'Whiplash']);
  expect((await model).status()).toBeLessThan(400);
  await expect(guest.getByText('Blue', { exact: true })).toBeVisible();
  await press(guest, 'Escape');
  expect((await savedReplay(guest)).replay.setup.fighters).toEqual(['grappler', 'kicker']);

  await guest.goto('/arenas/dorm/fight');
  await button(guest, 'Versus CPU').click();
  await expect(button(guest, 'Blue')).toBeVisible();
  await page.goto(link);
  page.on('dialog', (dialog) => dialog.accept());
  await button(page, 'Delete fighter').click();
  await expect(page).toHaveURL(/\/fighters$/);
  for (const name of ['Blue', 'Blue']) await button(guest, name).click();
  await matchStarted(guest);
  expect((await guest.goto(link)).status()).toBe(404);
  await guest.close();
});
