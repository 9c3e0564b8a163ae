import { describe, expect, test } from 'vitest';
import { checkCredentials, findViewer, signUp } from '#server/accounts/accounts.ts';
import { countPending, decideApproval, listMembers } from '#server/accounts/approval.ts';
import { createFirstAdmin, isSetupToken, issueSetupToken } from '#server/accounts/setup.ts';
import { startStores } from '../support/stores.ts';

const { backend, addUser } = await startStores();
const form = (email, password = 'long enough') => ({ name: 'Member', email, password });

describe('the first admin', () => {
  test('gives no rights to whoever signed up earlier with the same email', async () => {
    const earlier = await signUp(backend, form('operator@example.test'));
    const token = await issueSetupToken(backend);
    const admin = await createFirstAdmin(backend, token, form('operator@example.test'));
    expect(await findViewer(backend, earlier.id)).toBeNull();
    await backend.db.user.delete({ where: { id: admin.id } });
  });

  test('comes from the newest link, once, even when two use it together', async () => {
    const replaced = await issueSetupToken(backend);
    const token = await issueSetupToken(backend);
    expect(await isSetupToken(backend, replaced)).toBe(false);

    // A typing mistake must not use the link up.
    await expect(createFirstAdmin(backend, token, form('nonsense'))).rejects.toThrow(/email/);

    const results = await Promise.allSettled([
      createFirstAdmin(backend, token, form('one@example.test')),
      createFirstAdmin(backend, token, form('two@example.test')),
    ]);
    const admins = results.flatMap((result) => result.value ?? []);
    expect(admins).toMatchObject([{ role: 'admin', approval: 'approved' }]);
    expect(await issueSetupToken(backend)).toBeNull();
  });
});

describe('signing up', () => {
  test('waits for approval, whatever the form claims', async () => {
    const claims = { ...form('claims@example.test'), role: 'admin', approval: 'approved' };
    expect(await signUp(backend, claims)).toMatchObject({ role: 'member', approval: 'pending' });
  });

  test('takes an email as a phone types it', async () => {
    await signUp(backend, form('Phone@Example.test '));
    expect(await checkCredentials(backend, form('phone@example.TEST'))).not.toBeNull();
    await expect(signUp(backend, form('phone@example.test'))).rejects.toThrow(/already/);
  });

  test('names what is wrong with a form', async () => {
    await expect(signUp(backend, form('short@example.test', 'abc'))).rejects.toThrow(/at least 8/);
  });
});

test('only the right password signs in, however its accents are composed', async () => {
  await signUp(backend, form('accents@example.test', 'caf\u00e9 au lait'));
  const attempt = (password) => checkCredentials(backend, form('accents@example.test', password));
  expect(await attempt('cafe\u0301 au lait')).toEqual({
    id: expect.any(String),
    name: 'Member',
    email: 'accents@example.test',
    role: 'member',
    approval: 'pending',
  });
  expect(await attempt('cafe au lait')).toBeNull();
  expect(await checkCredentials(backend, form('unknown@example.test'))).toBeNull();
});

test('only an admin sees accounts and decides on them', async () => {
  const admin = await addUser({ role: 'admin', approval: 'approved' });
  const member = await addUser();
  const newcomer = await addUser({ approval: 'pending' });
  for (const viewer of [member, newcomer, null]) {
    await expect(decideApproval(backend, viewer, newcomer.id, 'approved')).rejects.toThrow(/admin/);
    await expect(listMembers(backend, viewer)).rejects.toThrow(/admin/);
  }

  const waiting = await countPending(backend, admin);
  await decideApproval(backend, admin, newcomer.id, 'approved');
  expect(await findViewer(backend, newcomer.id)).toMatchObject({ approval: 'approved' });
  expect(await countPending(backend, admin)).toBe(waiting - 1);

  await decideApproval(backend, admin, admin.id, 'rejected');
  expect(await findViewer(backend, admin.id)).toMatchObject({ approval: 'approved' });
});
