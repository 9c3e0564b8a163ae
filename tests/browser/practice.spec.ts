import { expect, test } from '@playwright/test';
import { characterById } from '#game/content/roster.ts';
import { button, choose, menu, press, startMatch } from './support/fight.ts';

test('a key is rebound, remembered, and jabs the practice dummy', async ({ page }) => {
  const jab = characterById('boxer').moveList.find(({ commands }) => commands.join() === '1');
  const { startup, onBlock, damage } = jab.move;
  await page.goto('/arenas/dorm/fight');
  await button(page, 'Options').click();
  await page.getByRole('button', { name: /^Controls/ }).click();
  const row = page.getByRole('button', { name: /^Left punch/ });
  await row.click();
  await press(page, 'KeyM');
  await expect(row.locator('kbd')).toHaveText('M');

  await page.reload();
  await startMatch(page, 'Practice');
  await press(page, 'KeyM');
  await expect(page.getByLabel('Damage').locator('dd').first()).toHaveText(`${damage}`);

  await press(page, 'Escape');
  await button(page, 'Practice settings').click();
  await choose(page, 'Blocks', 'All');
  await button(page, 'Resume').click();
  await press(page, 'KeyR', 'KeyM');
  const frames = menu(page, 'Your move');
  await expect(frames.locator('dt').last()).toHaveText('On block');
  await expect(frames.locator('dd')).toHaveText([`${startup}`, 'high', `+${onBlock}`]);
});
