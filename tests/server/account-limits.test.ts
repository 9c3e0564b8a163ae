import { describe, expect, test } from 'vitest';
import { signUp } from '#server/accounts/accounts.ts';
import { changePassword, checkCredentials } from '#server/accounts/credentials.ts';
import { issueResetToken, resetPassword } from '#server/accounts/reset.ts';
import { forgetRenewed, spend, trySpend } from '#server/allowances.ts';
import { newId } from '#server/ids.ts';
import { startStores } from '../support/stores.ts';

const rates = {
  wrongPasswords: 2,
  wrongPasswordsPerAccount: 3,
  wrongPasswordsPerAddress: 4,
  signUpsPerHour: 2,
};
const { backend, addUser } = await startStores({ rates });
const { db } = backend;

const RIGHT = 'long enough';
const newAddress = newId;
const newEmail = () => `${newId()}@example.test`;
const signIn = ({ email }, password, address) =>
  checkCredentials(backend, { email, password }, address);
const guess = async (user, address) => expect(await signIn(user, 'a guess', address)).toBeNull();
const letTimePass = () => db.allowance.updateMany({ data: { renewsAt: new Date(0) } });

describe('signing in', () => {
  test('costs nothing with the right password', async () => {
    const [user, campus] = [await addUser(), newAddress()];
    for (const member of [
      user,
      user,
      user,
      ...(await Promise.all([1, 2, 3, 4].map(() => addUser()))),
    ]) {
      expect(await signIn(member, RIGHT, campus)).not.toBeNull();
    }
  });

  test('allows no more guesses when they come together, and locks only the guesser out', async () => {
    const [user, guesser] = [await addUser(), newAddress()];
    const guesses = Array.from({ length: 8 }, () => signIn(user, 'a guess', guesser));
    const outcomes = await Promise.allSettled(guesses);
    expect(outcomes.filter(({ status }) => status === 'fulfilled')).toHaveLength(2);
    await expect(signIn(user, RIGHT, guesser)).rejects.toMatchObject({ status: 429 });
    expect(await signIn(user, RIGHT, newAddress())).not.toBeNull();
    await letTimePass();
    expect(await signIn(user, RIGHT, guesser)).not.toBeNull();
  });

  test('stops guesses from many addresses, but not the holder at home or with a reset', async () => {
    const [user, home, hotel] = [await addUser(), newAddress(), newAddress()];
    await signIn(user, RIGHT, home);
    for (const _ of [1, 2, 3]) await guess(user, newAddress());
    for (const _ of [1, 2, 3]) {
      await expect(signIn(user, RIGHT, hotel)).rejects.toThrow(/for this account/);
    }
    expect(await signIn(user, RIGHT, home)).not.toBeNull();

    const secret = await issueResetToken(backend, user.email);
    await resetPassword(backend, secret, { password: RIGHT }, hotel);
    expect(await signIn(user, RIGHT, hotel)).not.toBeNull();
  });

  test('stops one address from trying many accounts, but not its regulars', async () => {
    const [regular, campus] = [await addUser(), newAddress()];
    await signIn(regular, RIGHT, campus);
    for (const _ of [1, 2, 3, 4]) await guess({ email: newEmail() }, campus);
    await expect(signIn({ email: newEmail() }, RIGHT, campus)).rejects.toThrow(/your network/);
    expect(await signIn(regular, RIGHT, campus)).not.toBeNull();
  });

  test('shares its limit with the forms that ask for the password again', async () => {
    const [user, address] = [await addUser(), newAddress()];
    const change = (current) =>
      changePassword(backend, user, { current, password: RIGHT }, address);
    await guess(user, address);
    await expect(change('a guess')).rejects.toThrow(/not your current/);
    await expect(change(RIGHT)).rejects.toThrow(/Too many/);
  });
});

test('sign-ups are limited by address, and a typing mistake is free', async () => {
  const address = newAddress();
  const join = (email, from = address) =>
    signUp(backend, { name: 'A', email, password: RIGHT }, from);
  await expect(join('nonsense')).rejects.toThrow(/email/);
  const { email } = await join(newEmail());
  await expect(join(email)).rejects.toThrow(/already/);
  await expect(join(newEmail())).rejects.toThrow(/Too many accounts/);
  expect(await join(newEmail(), newAddress())).toMatchObject({ approval: 'pending' });
});

test('no address is stored, and no row for longer than it counts', async () => {
  await letTimePass();
  await spend(backend, 'plays', '203.0.113.7');
  expect(await trySpend(backend, 'plays', '203.0.113.7')).toBe(false);
  await forgetRenewed(backend);
  const rows = await db.allowance.findMany();
  expect(rows).toMatchObject([{ spent: 1 }]);
  expect(rows[0].key).not.toContain('203.0.113');
});
