/** On a site of its own, which has mail, an OpenID Connect provider and low limits. */
import { readFileSync, rmSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { OAuth2Server } from 'oauth2-mock-server';
import { launchSite } from '../support/command.ts';
import { newDataFolder } from '../support/data.ts';
import { startMailbox } from '../support/mailbox.ts';
import { unzip } from '../support/zip.ts';
import { fillNewAccount, submitSignIn } from './support/accounts.ts';
import { expectAccessible, expectToFit, PHONE } from './support/inspection.ts';

const provider = new OAuth2Server();
/** Whom the provider vouches for. */
let person = {};

async function startProvider() {
  await provider.issuer.keys.generate('RS256');
  await provider.start(0, '127.0.0.1');
  provider.issuer.url = `http://127.0.0.1:${provider.address().port}`;
  provider.service.on('beforeTokenSigning', ({ payload }) => {
    payload.sub = person.sub;
  });
  provider.service.on('beforeUserinfo', (response) => {
    response.body = person;
  });
  return { name: 'Campus', issuer: provider.issuer.url, clientId: 'a', clientSecret: 'b' };
}

const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads it to find the fixtures needed.
    async ({}, use) => {
      const mailbox = await startMailbox();
      const oauth = { oidc: await startProvider() };
      const data = newDataFolder({ mail: mailbox.settings, oauth, rates: { wrongPasswords: 2 } });
      const site = await launchSite(data);
      await use({ ...site, mailbox });
      await Promise.all([site.stop(), provider.stop(), mailbox.stop()]);
      rmSync(data.root, { recursive: true });
    },
    { scope: 'worker', timeout: 300_000 },
  ],
  baseURL: ({ site }, use) => use(site.url),
});

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const see = (page, name) => expect(page.getByRole('heading', { name })).toBeVisible();

/** The page with this heading is accessible, and fits a phone. */
async function inspect(page, heading) {
  await see(page, heading);
  await expect(page).toHaveTitle(/./);
  await page.setViewportSize(PHONE);
  await expectToFit(page);
  await expectAccessible(page);
}

async function signUp(page, email) {
  await page.goto('/sign-up');
  await fillNewAccount(page, 'Member', email);
  await press(page, 'Create account');
  await see(page, 'Waiting for approval');
}

async function signOut(page) {
  await page.goto('/account');
  await press(page, 'Sign out everywhere');
  await see(page, 'Sign in');
}

test('a newcomer waits, changes their password, downloads their things and leaves', async ({
  page,
  browser,
  site,
}) => {
  await page.goto('/sign-up');
  await inspect(page, 'Join up');
  await signUp(page, 'new@example.test');
  const phone = await browser.newPage({ baseURL: site.url });
  await phone.goto('/account');
  await submitSignIn(phone, 'NEW@example.test');
  await see(phone, 'Your account');

  await page.goto('/account');
  await inspect(page, 'Waiting for approval');
  await page.getByLabel('Name').fill('<b>Renamed</b>');
  await page.getByLabel('No mail').check();
  await press(page, 'Save');
  await expect(page.getByText('Saved')).toBeVisible();

  await page.getByLabel('Current password').fill('long enough');
  await page.getByLabel('New password').fill('a better one');
  await press(page, 'Change password');
  await expect(page.getByText('Done', { exact: true })).toBeVisible();
  await expect(page.getByLabel('New password')).toHaveValue('');
  await phone.reload();
  await see(phone, 'Sign in');
  await phone.close();

  const download = page.waitForEvent('download');
  await press(page, 'Download my things');
  const files = unzip(readFileSync(await (await download).path()));
  const account = JSON.parse(files['account.json']);
  expect(account).toMatchObject({ name: '<b>Renamed</b>', wantsMail: false });

  await page.getByText('I want to delete it').click();
  await page.getByLabel('to confirm').fill('a better one');
  await press(page, 'Delete everything');
  await inspect(page, 'Account deleted');
  expect((await page.request.get('/api/account/export')).status()).toBe(401);
  await page.goto('/sign-in');
  await submitSignIn(page, 'new@example.test', 'a better one');
  await expect(page.getByText('do not match an account')).toBeVisible();
});

test('guesses are limited by either door, and a mailed link lets the holder in', async ({
  page,
  site,
}) => {
  const email = 'forgetful@example.test';
  await signUp(page, email);
  await signOut(page);
  const { csrfToken } = await (await page.request.get('/api/auth/csrf')).json();
  async function post(password, from = {}) {
    const response = await page.request.post('/api/auth/callback/credentials', {
      form: { csrfToken, email, password },
      headers: { Origin: site.url, ...from },
      maxRedirects: 0,
    });
    return new URL(response.headers().location).searchParams.get('code');
  }
  expect([await post('a'), await post('b')]).toEqual(['credentials', 'credentials']);
  expect(await post('long enough')).toBe('too-many');
  // Loopback is a trusted proxy, so this is somebody else.
  expect(await post('c', { 'X-Forwarded-For': '192.0.2.9' })).toBe('credentials');
  await submitSignIn(page, email);
  await expect(page.getByText('Too many wrong passwords')).toBeVisible();
  await inspect(page, 'Sign in');

  await page.getByRole('link', { name: 'Forgot your password?' }).click();
  await inspect(page, 'Locked out?');
  await page.getByLabel('Email').fill(email);
  await press(page, 'Send the link');
  await inspect(page, 'Check your mail');
  await expect.poll(() => site.mailbox.mailsTo(email)).toHaveLength(1);
  const [link] = site.mailbox.mailsTo(email)[0].text.match(/http\S+/);
  await page.goto(link);
  await inspect(page, 'New password');
  await page.getByLabel('New password').fill('a better one');
  await press(page, 'Set password');
  await see(page, 'Your account');
  await page.goto(link);
  await inspect(page, 'This link is spent');
});

test('a provider makes an account, and joins an existing one only when its holder asks', async ({
  page,
}) => {
  person = { sub: 'first', name: 'From campus', email: 'First@Example.test' };
  await page.goto('/sign-in');
  await press(page, 'Continue with Campus');
  await see(page, 'Waiting for approval');
  await page.goto('/account');
  await expect(page.getByLabel('Name')).toHaveValue('From campus');
  await press(page, 'Disconnect');
  await expect(page.getByText('your only way in')).toBeVisible();

  await signUp(page, 'second@example.test');
  await page.goto('/account');
  await press(page, 'Connect');
  await expect(page.getByText('belongs to another account')).toBeVisible();

  // Still signed in, which must not make this a wish to connect.
  person = { sub: 'second', email: 'second@example.test' };
  await page.goto('/sign-in?next=/account');
  await press(page, 'Continue with Campus');
  await expect(page.getByText('already an account with that email')).toBeVisible();
  await submitSignIn(page, person.email);
  await see(page, 'Waiting for approval');
  await page.goto('/account');
  await press(page, 'Connect');
  await expect(page.getByText('Connected', { exact: true })).toBeVisible();
  await signOut(page);
  await press(page, 'Continue with Campus');
  await see(page, 'Waiting for approval');
  await page.goto('/account');
  await expect(page.getByText(person.email)).toBeVisible();
});

test('an invitation skips the wait, and a suspension shows its reason', async ({
  page,
  browser,
  site,
}) => {
  const admin = await (await browser.newContext({ baseURL: site.url })).newPage();
  await admin.goto(site.setupUrl);
  await inspect(admin, 'First admin');
  await fillNewAccount(admin, 'Admin', 'admin@example.test');
  await press(admin, 'Become admin');
  await admin.waitForURL('/upload');
  await admin.goto('/admin/invitations');
  await press(admin, 'Make link');
  const link = await admin.getByText(/\/invite\//).textContent();

  await page.goto(link);
  await inspect(page, 'invited');
  await fillNewAccount(page, 'Guest of honour', 'guest@example.test');
  await press(page, 'Create account');
  await page.waitForURL('/upload');
  await page.goto('/account');
  await inspect(page, 'Approved');
  await expect(page.getByText('0 kB of 20 GB')).toBeVisible();

  await admin.goto('/admin');
  const row = admin.getByRole('listitem').filter({ hasText: 'guest@example.test' });
  await row.getByRole('link', { name: 'Manage' }).click();
  await admin.getByLabel('Reason').fill('That is <i>not</i> your room.');
  await press(admin, 'Suspend');
  await see(admin, 'suspended');
  await admin.close();
  for (const path of ['/upload', '/account']) {
    await page.goto(path);
    await inspect(page, 'Your account is suspended');
    await expect(page.getByText('That is <i>not</i> your room.')).toBeVisible();
  }
  await page.goto(link);
  await see(page, 'This link is spent');
});
