import { expect } from '@playwright/test';

export const ADMIN_EMAIL = 'admin@example.test';
const PASSWORD = 'long enough';

export async function fillNewAccount(page, name, email) {
  await page.getByLabel('Name').fill(name);
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password').fill(PASSWORD);
}

export async function submitSignIn(page, email, password = PASSWORD) {
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password').fill(password);
  await page.getByRole('button', { name: 'Sign in' }).click();
}

/** Ends on the upload page. */
export async function signInAsAdmin(page) {
  await page.goto('/sign-in');
  await submitSignIn(page, ADMIN_EMAIL);
  await expect(page.getByText('Choose a video')).toBeVisible();
}
