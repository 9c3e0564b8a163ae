import { expect, test } from '@playwright/test';
import { ADMIN_EMAIL, submitSignIn } from './support/accounts.ts';

test('the link that made the first admin is spent', async ({ page }) => {
  await page.goto(process.env.SPLAT_FIGHTER_TEST_SETUP_URL);
  await expect(page.getByRole('heading', { name: 'This link is spent' })).toBeVisible();
});

test('a wrong password gets a message, and the right one leads on to the page wanted', async ({
  page,
}) => {
  await page.goto('/jobs');
  await submitSignIn(page, ADMIN_EMAIL, 'not the password');
  await expect(page.getByText('do not match an account')).toBeVisible();
  await expect(page.getByLabel('Email')).toHaveValue(ADMIN_EMAIL);

  await submitSignIn(page, ADMIN_EMAIL);
  await expect(page.getByRole('heading', { name: 'Your uploads' })).toBeVisible();

  await page.getByRole('button', { name: 'Sign out' }).click();
  await expect(page.getByRole('link', { name: 'Sign in' })).toBeVisible();
  await page.goto('/jobs');
  await expect(page).toHaveURL(/sign-in/);
});
