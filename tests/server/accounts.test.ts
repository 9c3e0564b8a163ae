import { afterAll, describe, expect, test } from 'vitest';
import { findViewer, signUp } from '#server/accounts/accounts.ts';
import { assertApproved, countPending, isAdmin } from '#server/accounts/approval.ts';
import {
  changePassword,
  checkCredentials,
  signOutEverywhere,
} from '#server/accounts/credentials.ts';
import {
  connectProvider,
  disconnectProvider,
  signInThroughProvider,
} from '#server/accounts/identities.ts';
import { acceptInvitation, findInviter, signUpInvited } from '#server/accounts/invitations.ts';
import { changeProfile, profileOf } from '#server/accounts/profile.ts';
import {
  acceptResetRequest,
  issueResetToken,
  mailResetLink,
  resetPassword,
} from '#server/accounts/reset.ts';
import { createFirstAdmin, isSetupToken, issueSetupToken } from '#server/accounts/setup.ts';
import { findToken, forgetExpiredTokens, hashOf, issueToken } from '#server/accounts/tokens.ts';
import { newId } from '#server/ids.ts';
import { sendMail } from '#server/mail.ts';
import { sessionCookieFor, viewerOfCookies } from '#server/web/session-cookie.ts';
import { startMailbox } from '../support/mailbox.ts';
import { startStores } from '../support/stores.ts';

process.env.AUTH_SECRET = newId();
const mailbox = await startMailbox();
afterAll(mailbox.stop);
const client = { clientId: 'site', clientSecret: 'secret' };
const oidc = { ...client, name: 'Campus', issuer: 'http://127.0.0.1:1' };
const { backend, addUser } = await startStores({
  mail: mailbox.settings,
  oauth: { github: client, oidc },
});
const { db } = backend;

const HOME = '192.0.2.1';
const ADMIN = { role: 'admin', approval: 'approved' };
const form = (email, password = 'long enough') => ({ name: 'Member', email, password });
const newEmail = () => `${newId()}@example.test`;
const signIn = (email, password) => checkCredentials(backend, form(email, password), HOME);
const arrival = (rest = {}) => ({ provider: 'oidc', subject: newId(), email: newEmail(), ...rest });
const withSettings = (change) => ({ ...backend, settings: { ...backend.settings, ...change } });
const expire = (secret) =>
  db.token.update({ where: { hash: hashOf(secret) }, data: { expiresAt: new Date(0) } });

describe('the first admin', () => {
  test('leaves no way in to whoever signed up earlier with the same email', async () => {
    const earlier = await signUp(backend, form('operator@example.test'), HOME);
    const theirs = arrival();
    await connectProvider(backend, earlier, theirs);
    const reset = await issueResetToken(backend, earlier.email);

    const token = await issueSetupToken(backend);
    const admin = await createFirstAdmin(backend, token, form('operator@example.test'), HOME);
    expect(await findViewer(backend, earlier)).toBeNull();
    expect(await findToken(backend, 'reset', reset)).toBeNull();
    expect(await signInThroughProvider(backend, theirs, HOME)).toMatchObject({ role: 'member' });
    await db.user.delete({ where: { id: admin.id } });
  });

  test('comes from the newest link, once, even when two use it together', async () => {
    const replaced = await issueSetupToken(backend);
    const token = await issueSetupToken(backend);
    expect(await isSetupToken(backend, replaced)).toBe(false);

    // A typing mistake must not use the link up.
    await expect(createFirstAdmin(backend, token, form('nonsense'), HOME)).rejects.toThrow(/email/);

    const results = await Promise.allSettled([
      createFirstAdmin(backend, token, form('one@example.test'), HOME),
      createFirstAdmin(backend, token, form('two@example.test'), HOME),
    ]);
    expect(results.flatMap((result) => result.value ?? [])).toMatchObject([ADMIN]);
    expect(await issueSetupToken(backend)).toBeNull();
  });
});

describe('signing up', () => {
  test('waits for approval, whatever the form claims', async () => {
    const admin = await addUser(ADMIN);
    const waiting = await countPending(backend, admin);
    const user = await signUp(backend, { ...form(newEmail()), ...ADMIN }, HOME);
    expect(user).toMatchObject({ role: 'member', approval: 'pending' });
    expect(await countPending(backend, admin)).toBe(waiting + 1);
    expect(await countPending(backend, user)).toBe(0);
  });

  test('takes an email as a phone types it', async () => {
    await signUp(backend, form('Phone@Example.test '), HOME);
    expect(await signIn('phone@example.TEST')).not.toBeNull();
    await expect(signUp(backend, form('phone@example.test'), HOME)).rejects.toThrow(/already/);
  });

  test('names what is wrong with a form', async () => {
    await expect(signUp(backend, form(newEmail(), 'abc'), HOME)).rejects.toThrow(/at least 8/);
  });
});

test('only the right password signs in, however its accents are composed', async () => {
  await signUp(backend, form('accents@example.test', 'caf\u00e9 au lait'), HOME);
  expect(await signIn('accents@example.test', 'cafe\u0301 au lait')).toEqual({
    id: expect.any(String),
    name: 'Member',
    email: 'accents@example.test',
    role: 'member',
    approval: 'pending',
    approvalNote: null,
    sessionEpoch: 0,
  });
  expect(await signIn('accents@example.test', 'cafe au lait')).toBeNull();
  expect(await signIn('unknown@example.test')).toBeNull();
});

test.each([
  [null, /Sign in/],
  [{ role: 'member', approval: 'pending' }, /waiting/],
  [{ role: 'member', approval: 'rejected' }, /not allowed/],
  [{ role: 'admin', approval: 'suspended' }, /suspended/],
])('%j may neither upload nor act as an admin', (viewer, reason) => {
  expect(() => assertApproved(viewer)).toThrow(reason);
  expect(isAdmin(viewer)).toBe(false);
});

describe('a session', () => {
  test('shows a suspension at once, and is worth nothing on another site', async () => {
    const user = await addUser();
    const cookie = `theme=dark; ${await sessionCookieFor(user)}`;
    expect(await viewerOfCookies(backend, cookie)).toMatchObject({ approval: 'approved' });
    await db.user.update({ where: { id: user.id }, data: { approval: 'suspended' } });
    expect(await viewerOfCookies(backend, cookie)).toMatchObject({ approval: 'suspended' });

    const [, foreign] = (await sessionCookieFor(user, 'another secret')).split('=');
    for (const bad of [undefined, cookie.slice(0, -4), cookie.replace(/[^=]+$/, foreign)]) {
      expect(await viewerOfCookies(backend, bad)).toBeNull();
    }
  });

  test('ends with a change of password, unless it made the change', async () => {
    const user = await addUser();
    const link = await issueToken(backend, { purpose: 'upload', userId: user.id, lifeSeconds: 60 });
    const change = (current) =>
      changePassword(backend, user, { current, password: 'a better one' }, HOME);
    await expect(change('a guess')).rejects.toThrow(/not your current/);
    await expect(change(undefined)).rejects.toThrow(/current password/);
    expect(await findViewer(backend, user)).not.toBeNull();

    const kept = await change('long enough');
    expect(await viewerOfCookies(backend, await sessionCookieFor(user))).toBeNull();
    expect(await viewerOfCookies(backend, await sessionCookieFor(kept))).not.toBeNull();
    expect(await findToken(backend, 'upload', link)).toBeNull();
    expect(await signIn(user.email)).toBeNull();
    expect(await signIn(user.email, 'a better one')).not.toBeNull();

    await signOutEverywhere(backend, kept);
    expect(await findViewer(backend, kept)).toBeNull();
  });
});

test('a token is stored as a hash, has one purpose, and is forgotten once it expires', async () => {
  const { id: userId } = await addUser();
  const issue = () => issueToken(backend, { purpose: 'upload', userId, lifeSeconds: 60 });
  const [old, fresh] = [await issue(), await issue()];
  expect(JSON.stringify(await db.token.findMany())).not.toContain(fresh);
  expect(await findToken(backend, 'reset', fresh)).toBeNull();
  await expire(old);
  expect(await findToken(backend, 'upload', old)).toBeNull();
  await forgetExpiredTokens(backend);
  expect(await db.token.findMany({ where: { userId } })).toMatchObject([{ hash: hashOf(fresh) }]);
});

describe('resetting a password', () => {
  const reset = (secret, password = 'a better one') =>
    resetPassword(backend, secret, { password }, HOME);

  test('mails a link that works once, and shuts every other way in', async () => {
    const user = await addUser();
    await connectProvider(backend, user, arrival());
    const email = await acceptResetRequest(backend, { email: user.email.toUpperCase() }, HOME);
    await mailResetLink(backend, email, 'https://fight.example');
    const [mail] = mailbox.mailsTo(user.email);
    expect(mail.head).toContain('From: Splat Fighter <site@example.test>');
    const [, secret] = mail.text.match(/^https:\/\/fight\.example\/reset\/(\w+)$/m);
    const other = await issueResetToken(backend, user.email);

    await expect(reset(secret, 'short')).rejects.toThrow(/at least 8/);
    const results = await Promise.allSettled([reset(secret), reset(secret), reset(other)]);
    expect(results.flatMap(({ reason }) => reason?.status ?? [])).toEqual([403, 403]);
    expect(await signIn(user.email, 'a better one')).not.toBeNull();
    expect(await findViewer(backend, user)).toBeNull();
    expect(await db.identity.count({ where: { userId: user.id } })).toBe(0);
  });

  test('takes no link that has expired or is for something else', async () => {
    const { id: userId, email } = await addUser();
    const expired = await issueResetToken(backend, email);
    await expire(expired);
    const upload = await issueToken(backend, { purpose: 'upload', userId, lifeSeconds: 60 });
    for (const secret of [expired, upload, undefined, { not: '' }]) {
      await expect(reset(secret)).rejects.toThrow(/This link/);
    }
  });

  test('sends strangers nothing, and floods no mailbox', async () => {
    const [stranger, { email }] = [newEmail(), await addUser()];
    expect(await acceptResetRequest(backend, { email: stranger }, HOME)).toBe(stranger);
    for (const to of [stranger, ...Array(5).fill(email)]) await mailResetLink(backend, to, '');
    expect(mailbox.mailsTo(stranger)).toHaveLength(0);
    expect(mailbox.mailsTo(email)).toHaveLength(3);
  });

  test('points to an admin where there is no mail', async () => {
    const asking = acceptResetRequest(withSettings({ mail: undefined }), form(newEmail()), HOME);
    await expect(asking).rejects.toThrow(/Ask an admin/);
  });
});

test('mail that the server refuses is an error', async () => {
  const mail = { ...mailbox.settings, url: mailbox.settings.url.replace('p%40ss', 'wrong') };
  const sending = sendMail(withSettings({ mail }), { to: newEmail(), subject: 'A', text: 'B' });
  await expect(sending).rejects.toThrow(/Wrong password/);
});

describe('an invitation', () => {
  async function invite(uses) {
    const admin = await addUser(ADMIN);
    const order = { purpose: 'invitation', userId: admin.id, lifeSeconds: 60, uses };
    return { admin, secret: await issueToken(backend, order) };
  }
  const join = (secret, email = newEmail()) => signUpInvited(backend, secret, form(email), HOME);

  test('approves as many as it is for, also when they come together', async () => {
    const { admin, secret } = await invite(2);
    await expect(join(secret, admin.email)).rejects.toThrow(/already/);
    const results = await Promise.allSettled([1, 2, 3, 4].map(() => join(secret)));
    expect(results.flatMap(({ value }) => value?.approval ?? [])).toEqual(['approved', 'approved']);
    expect(await findInviter(backend, secret)).toBeNull();
  });

  test.each([{ role: 'member' }, { approval: 'suspended' }])(
    'is void once its sender is %j',
    async (data) => {
      const { admin, secret } = await invite(1);
      expect(await findInviter(backend, secret)).toBe(admin.name);
      await db.user.update({ where: { id: admin.id }, data });
      await expect(join(secret)).rejects.toThrow(/invitation/);
    },
  );

  test('ends a wait, but no rejection or suspension', async () => {
    const { secret } = await invite(1);
    for (const approval of ['rejected', 'suspended']) {
      const user = await addUser({ approval });
      await expect(acceptInvitation(backend, user, secret)).rejects.toThrow(/already decided/);
    }
    const [first, second] = [await addUser({}), await addUser({})];
    await acceptInvitation(backend, first, secret);
    await expect(acceptInvitation(backend, second, secret)).rejects.toThrow(/used up/);
    expect(await findViewer(backend, first)).toMatchObject({ approval: 'approved' });
    expect(await findViewer(backend, second)).toMatchObject({ approval: 'pending' });
  });
});

describe('a provider', () => {
  const enter = (who, site = backend) => signInThroughProvider(site, who, HOME);

  test('makes a pending account, and finds it again after the email has changed there', async () => {
    const who = arrival({ email: 'Campus@Example.test', name: `\u202e${'n'.repeat(39)}🥊` });
    const user = await enter(who);
    expect(user).toMatchObject({ email: 'campus@example.test', approval: 'pending' });
    expect(user.name).toBe('n'.repeat(39));
    expect(await enter({ ...who, email: newEmail() })).toEqual(user);
    expect(await signIn(user.email, '')).toBeNull();
    expect(await enter(arrival({ email: null }))).toBe('no-email');
  });

  test('is joined to an account only by its holder, never by an email or another issuer', async () => {
    const user = await addUser();
    const who = arrival({ email: user.email.toUpperCase() });
    expect(await enter(who)).toBe('email-taken');
    await connectProvider(backend, user, who);
    expect(await enter(who)).toMatchObject({ id: user.id });
    expect(await connectProvider(backend, await addUser(), who)).toBe('in-use');

    expect(await enter({ ...who, provider: 'github' })).toBe('email-taken');
    const moved = withSettings({ oauth: { oidc: { ...oidc, issuer: 'http://127.0.0.1:2' } } });
    expect(await enter(who, moved)).toBe('email-taken');
  });

  test('can be disconnected once there is another way in', async () => {
    const user = await enter(arrival());
    await expect(disconnectProvider(backend, user, 'oidc')).rejects.toThrow(/only way in/);
    const connected = async () => (await profileOf(backend, user)).providers[1].isConnected;
    expect(await connected()).toBe(true);
    await changePassword(backend, user, { password: 'long enough' }, HOME);
    await disconnectProvider(backend, user, 'oidc');
    expect(await connected()).toBe(false);
    await expect(disconnectProvider(backend, user, 'google')).rejects.toThrow(/not set up/);
  });
});

test('people change their name and their mail, and nothing else', async () => {
  const user = await addUser({});
  await changeProfile(backend, user, { name: ' New  name ', notices: 'site', ...ADMIN });
  await changeProfile(backend, user, { name: 'New name' });
  expect(await profileOf(backend, user)).toMatchObject({ name: 'New name', wantsMail: false });
  expect(await findViewer(backend, user)).toMatchObject({ role: 'member', approval: 'pending' });
  await expect(changeProfile(backend, null, { name: 'A' })).rejects.toThrow(/Sign in/);
});
