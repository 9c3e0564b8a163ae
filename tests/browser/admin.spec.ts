import { expect, test } from '@playwright/test';
import { rowMakers } from '../support/rows.ts';
import { signInAsAdmin } from './support/accounts.ts';
import { withBackend } from './support/backend.ts';
import { expectAccessible, expectToFit, PHONE } from './support/inspection.ts';

const MARKUP = '<img src=x onerror=alert(1)>';

async function populate(backend) {
  const add = rowMakers(backend);
  const owner = await add.user({ name: MARKUP, email: `${'long'.repeat(15)}@example.test` });
  await add.user({ name: 'Queued one', approval: 'pending' });
  await add.user({ name: 'Queued two', approval: 'pending' });
  const arena = await add.arena(owner, { name: 'Reported attic', visibility: 'unlisted' });
  const stages = { create: { name: 'train', endedAt: new Date(), result: { backend: 'gsplat' } } };
  const problem = { cause: 'fault', message: 'The disk is full.', advice: '' };
  await add.job(owner, { name: 'Broken cellar', status: 'failed', problem, stages, bytes: 5e6 });
  return { owner, arena };
}

test('an admin approves, invites, suspends and takes down', async ({ page, browser }) => {
  const { owner, arena } = await withBackend(populate);
  const row = (text) => page.getByRole('listitem').filter({ hasText: text });
  const press = (name, within = page) => within.getByRole('button', { name, exact: true }).click();
  const openTab = (name) =>
    page.getByRole('navigation', { name: 'Admin' }).getByRole('link', { name }).click();
  const visitor = await browser.newPage();
  const statusOf = async (path) => (await visitor.request.get(path)).status();

  async function expectSound() {
    await expectAccessible(page);
    await expectToFit(page);
    expect(await statusOf(page.url())).toBe(404);
  }

  await page.setViewportSize(PHONE);
  await signInAsAdmin(page);

  await test.step('approve in bulk', async () => {
    await page.goto('/admin');
    await expectSound();
    await page.getByRole('searchbox').fill('queued');
    await press('Search');
    await expect(page).toHaveURL(/q=queued/);
    await page.getByLabel('Choose all').check();
    await press('Approve 2');
    await expect(row('Queued')).toHaveText([/approved/, /approved/]);
  });

  await test.step('make an invitation, and revoke it', async () => {
    await openTab('Invitations');
    await page.getByLabel('Label').fill('Games night');
    await press('Make link');
    const link = await page.getByText(/\/invite\/\w+/).textContent();
    await expectSound();
    await visitor.goto(link);
    await expect(visitor.getByLabel('Password')).toBeVisible();
    await press('Revoke', row('Games night'));
    await expect(row('Games night')).toBeHidden();
    await visitor.reload();
    await expect(visitor.getByLabel('Password')).toBeHidden();
  });

  await test.step('see why a job failed, and who works', async () => {
    await openTab('Jobs');
    await page.getByRole('link', { name: 'failed' }).click();
    await expect(row('Reported attic')).toBeHidden();
    await expect(row('Broken cellar')).toContainText('The disk is full.');
    await row('Broken cellar').getByText('1 stage').click();
    await expect(page.getByRole('row', { name: 'Training the splats gsplat' })).toBeVisible();
    await expectSound();
    await openTab('System');
    await expect(page.getByRole('row', { name: MARKUP })).toContainText('5 MB');
    await expect(row('Takes work from')).toContainText('train: cpu');
    await expectSound();
  });

  await test.step('take down what a visitor reports, and restore it', async () => {
    const path = `/arenas/${arena.id}`;
    await visitor.goto(path);
    await visitor.getByText('Report this arena').click();
    await visitor.getByLabel('without my consent').check();
    await visitor.getByLabel('Details').fill(MARKUP);
    await press('Send report', visitor);
    await expect(visitor.getByText('An admin will look at it')).toBeVisible();

    await openTab('Reports');
    await expect(row('Reported attic').getByText(MARKUP)).toHaveCount(2);
    await page.getByText('Take it down').click();
    await page.getByLabel('Reason').fill('Filmed without consent');
    await expectSound();
    await press('Take down');
    await expect(page.getByText('All quiet')).toBeVisible();
    expect(await statusOf(path)).toBe(404);
    await page.getByRole('link', { name: 'Taken down' }).click();
    await press('Restore');
    await expect(page.getByText('Nothing is down')).toBeVisible();
    expect(await statusOf(path)).toBe(200);
  });

  await test.step('manage an account, and find all that in its history', async () => {
    await page.goto(`/admin/accounts/${owner.id}`);
    await page.getByLabel('Storage in GB').fill('1.5');
    await press('Save quotas');
    await expect(page.getByText('of 1.5 GB')).toBeVisible();
    await press('Make a reset link');
    await expect(page.getByText(/\/reset\/\w+/)).toBeVisible();
    await page.getByLabel('Reason').fill('Spam');
    await press('Suspend');
    await expect(page.getByRole('button', { name: 'Reinstate' })).toBeVisible();
    await expectSound();
    await page.getByRole('link', { name: 'Their history' }).click();
    await expect(row(MARKUP)).toHaveText([/Suspended/, /reset/, /quotas/, /Restored/, /Took down/]);
    await expectSound();
  });
  await visitor.close();
});
