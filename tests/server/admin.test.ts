import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { ADMIN_PAGE, accountsQuery, jobsQuery, listQuery } from '#contracts/admin.ts';
import { findInviter } from '#server/accounts/invitations.ts';
import { findResetAccount } from '#server/accounts/reset.ts';
import { cancelAnyJob, listAllJobs, retryAnyJob } from '#server/admin/jobs.ts';
import { invite, listInvitations, makeResetLink, revokeInvitation } from '#server/admin/links.ts';
import { listStorage, listWorkers, readLanes, readStorage } from '#server/admin/load.ts';
import { readLog } from '#server/admin/log.ts';
import { findMember, listMembers } from '#server/admin/members.ts';
import { setQuota } from '#server/admin/quotas.ts';
import { countReported, dismissReports, fileReport, listReported } from '#server/admin/reports.ts';
import { decideSignUps, reinstate, setRole, suspend } from '#server/admin/standing.ts';
import { listTakenDown, restore, takeDown } from '#server/admin/take-downs.ts';
import { isVisibleTo } from '#server/admin/things.ts';
import { mailApproval } from '#server/admin/welcome.ts';
import { newId } from '#server/ids.ts';
import { quotaOf } from '#server/quotas.ts';
import { rowMakers } from '../support/rows.ts';
import { startStores } from '../support/stores.ts';

const { backend } = await startStores({ rates: { reportsPerHour: 3 } });
const { db } = backend;
const add = rowMakers(backend);
const FAULT = { cause: 'fault', message: 'The disk is full.', advice: 'Try again.' };
const NO_QUOTA = { gigabytes: '', unfinishedJobs: '', uploadsPerDay: '' };

let admin = await add.user();
let member = admin;
beforeEach(async () => {
  await db.$executeRaw`TRUNCATE "User", "Job", "AdminAction" CASCADE`;
  admin = await add.user({ name: 'Admin', role: 'admin' });
  member = await add.user();
});

const stored = ({ id }) => db.user.findUniqueOrThrow({ where: { id } });
const idsOf = ({ items }) => items.map(({ id }) => id);
const secretOf = (path) => path.split('/').at(-1);
const log = async (query = {}) => (await readLog(backend, admin, listQuery.parse(query))).items;
const members = (query = {}) => listMembers(backend, admin, accountsQuery.parse(query));
const jobs = (query = {}) => listAllJobs(backend, admin, jobsQuery.parse(query));
const decide = (users, decision, note = '') =>
  decideSignUps(backend, admin, { ids: users.map(({ id }) => id), decision, note });
const report = (thing, { viewer = null, address = newId(), ...form } = {}) =>
  fileReport(backend, { viewer, address }, thing, { reason: 'privacy', ...form });

describe('authority', () => {
  const CHANGES = {
    decideSignUps: (by, id) => decideSignUps(backend, by, { ids: [id], decision: 'approved' }),
    suspend: (by, id) => suspend(backend, by, id, 'Spam'),
    reinstate: (by, id) => reinstate(backend, by, id),
    setRole: (by, id) => setRole(backend, by, id, 'admin'),
    setQuota: (by, id) => setQuota(backend, by, id, NO_QUOTA),
    makeResetLink: (by, id) => makeResetLink(backend, by, id),
    revokeInvitation: (by, id) => revokeInvitation(backend, by, id),
    retryAnyJob: (by, id) => retryAnyJob(backend, by, id),
    cancelAnyJob: (by, id) => cancelAnyJob(backend, by, id),
    dismissReports: (by, id) => dismissReports(backend, by, id, new Date().toISOString()),
    takeDown: (by, id) => takeDown(backend, by, id, 'Spam'),
    restore: (by, id) => restore(backend, by, id),
  };
  const OTHERS = {
    invite: (by) => invite(backend, by, { uses: '1', days: '1' }),
    listMembers: (by) => listMembers(backend, by, accountsQuery.parse({})),
    findMember: (by, id) => findMember(backend, by, id),
    listInvitations: (by) => listInvitations(backend, by, 1),
    listAllJobs: (by) => listAllJobs(backend, by, jobsQuery.parse({})),
    readLanes: (by) => readLanes(backend, by),
    listWorkers: (by) => listWorkers(backend, by),
    readStorage: (by) => readStorage(backend, by),
    listStorage: (by) => listStorage(backend, by, 1),
    countReported: (by) => countReported(backend, by),
    listReported: (by) => listReported(backend, by, 1),
    listTakenDown: (by) => listTakenDown(backend, by, 1),
    readLog: (by) => readLog(backend, by, listQuery.parse({})),
  };

  test.each(Object.entries({ ...CHANGES, ...OTHERS }))('%s is for admins', async (_, call) => {
    const demotedSince = { ...member, role: 'admin' };
    const suspended = await add.user({ role: 'admin', approval: 'suspended' });
    const deleted = await add.user({ role: 'admin', deletedAt: new Date() });
    for (const viewer of [null, member, demotedSince, suspended, deleted]) {
      await expect(call(viewer, member.id)).rejects.toMatchObject({ status: 403 });
    }
    expect(await log()).toEqual([]);
  });

  test.each(Object.entries(CHANGES))('%s takes nothing but an id', async (_, call) => {
    for (const id of [undefined, null, 7, { not: '' }, '', 'a\0b']) {
      await expect(call(admin, id)).rejects.toMatchObject({ status: 400 });
    }
    await expect(call(admin, newId())).rejects.toMatchObject({ name: 'Rejection' });
    expect(await log()).toEqual([]);
  });

  test('the only admin cannot step down', async () => {
    await expect(setRole(backend, admin, admin.id, 'member')).rejects.toThrow(/yourself/);
    await expect(suspend(backend, admin, admin.id, 'Tired')).rejects.toThrow(/yourself/);
    await expect(decide([admin], 'rejected')).rejects.toThrow(/decided already/);
    expect(await stored(admin)).toMatchObject({ role: 'admin', approval: 'approved' });
  });

  test('of two admins who remove each other at once, one stays', async () => {
    const office = { role: 'admin', approval: 'approved' };
    for (let round = 0; round < 10; round++) {
      await db.user.updateMany({ data: office });
      const outcomes = await Promise.allSettled([
        setRole(backend, admin, member.id, 'member'),
        suspend(backend, member, admin.id, 'A coup'),
      ]);
      expect(outcomes.flatMap(({ reason }) => reason?.status ?? [])).toEqual([403]);
      expect(await db.user.count({ where: office })).toBe(1);
    }
  });
});

describe('accounts', () => {
  test('a bulk decision reaches those who still wait, and logs each', async () => {
    const pending = { approval: 'pending' };
    const [a, b, c] = [await add.user(pending), await add.user(pending), await add.user(pending)];
    const suspended = await add.user({ approval: 'suspended' });
    expect((await decide([a, b, suspended], 'approved')).sort()).toEqual([a.id, b.id].sort());
    expect(await decide([a, c], 'rejected', ' Members of the club\nonly ')).toEqual([c.id]);
    expect(await Promise.all([a, b, c, suspended].map(stored))).toMatchObject([
      { approval: 'approved' },
      { approval: 'approved' },
      { approval: 'rejected', approvalNote: 'Members of the club only' },
      { approval: 'suspended' },
    ]);
    expect((await log()).map(({ deed }) => deed)).toEqual(['Rejected', 'Approved', 'Approved']);

    await decide([c], 'approved');
    expect(await stored(c)).toMatchObject({ approval: 'approved', approvalNote: null });
    await expect(decide([a], 'suspended')).rejects.toThrow('Approve or reject.');
    await expect(decide([], 'approved')).rejects.toThrow(/at least one/);
  });

  test('a suspension needs a reason, hides what was shared, and can be lifted', async () => {
    const arena = await add.arena(member);
    await expect(suspend(backend, admin, member.id, '  ')).rejects.toThrow(/Give a reason/);
    await suspend(backend, admin, member.id, 'Spam');
    expect(await stored(member)).toMatchObject({ approval: 'suspended', approvalNote: 'Spam' });
    expect(await isVisibleTo(backend, null, arena)).toBe(false);
    await expect(setRole(backend, admin, member.id, 'admin')).rejects.toThrow(/approved account/);

    await reinstate(backend, admin, member.id);
    expect(await stored(member)).toMatchObject({ approval: 'approved', approvalNote: null });
    expect(await isVisibleTo(backend, null, arena)).toBe(true);
  });

  test('a suspended admin comes back as a member, without their invitations', async () => {
    await setRole(backend, admin, member.id, 'admin');
    await invite(backend, member, { uses: '5', days: '5' });
    await suspend(backend, admin, member.id, 'Left the club');
    await reinstate(backend, admin, member.id);
    expect((await stored(member)).role).toBe('member');
    expect((await listInvitations(backend, admin, 1)).total).toBe(0);
  });

  test('a quota replaces the usual one until its field is emptied', async () => {
    const allowed = async () => (await quotaOf(backend, member.id)).allowed;
    const usual = await allowed();
    await setQuota(backend, admin, member.id, {
      ...NO_QUOTA,
      gigabytes: '0.5',
      uploadsPerDay: '0',
    });
    expect(await allowed()).toEqual({ ...usual, bytes: 5e8, uploadsPerDay: 0 });
    for (const unfinishedJobs of ['-1', '1.5', 'many', '1e30', ' ', undefined]) {
      const change = setQuota(backend, admin, member.id, { ...NO_QUOTA, unfinishedJobs });
      await expect(change).rejects.toThrow(/Unfinished jobs must be a whole number/);
    }
    await setQuota(backend, admin, member.id, NO_QUOTA);
    expect(await allowed()).toEqual(usual);
  });

  test('the lists are paged, searched literally, and leave out the deleted', async () => {
    const waiting = [];
    for (let day = 1; day <= ADMIN_PAGE + 2; day++) {
      waiting.push((await add.user({ approval: 'pending', createdAt: new Date(2020, 0, day) })).id);
    }
    const odd = await add.user({ name: '100% Tiger', approval: 'suspended' });
    await add.user({ name: 'Tiger', deletedAt: new Date() });

    expect(idsOf((await members()).waiting)).toEqual(waiting.slice(0, ADMIN_PAGE));
    expect(idsOf((await members({ queue: '9' })).waiting)).toEqual(waiting.slice(ADMIN_PAGE));
    for (const query of [{ q: 'tIGER' }, { q: '%' }, { q: odd.email }, { only: 'suspended' }]) {
      expect(idsOf((await members(query)).decided)).toEqual([odd.id]);
    }
    expect((await members({ only: ['x'], page: '-3', q: '\0' })).decided.total).toBe(3);
    expect(JSON.stringify(await members())).not.toContain('passwordHash');
  });

  test('those who want mail hear of their approval, even if one address is refused', async () => {
    const refused = await add.user({ email: 'refused@example.test' });
    const quiet = await add.user({ wantsMail: false });
    const mails = [];
    const smtp = new SMTPServer({
      disabledCommands: ['AUTH', 'STARTTLS'],
      disableReverseLookup: true,
      onRcptTo: ({ address }, _, done) => done(address === refused.email ? new Error('No') : null),
      async onData(stream, { envelope }, done) {
        mails.push({ to: envelope.rcptTo[0].address, body: await text(stream) });
        done();
      },
    });
    await once(smtp.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => new Promise((closed) => smtp.close(closed)));
    const mail = { url: `smtp://127.0.0.1:${smtp.server.address().port}`, from: 'a@example.test' };
    const late = await add.user();

    const ids = [refused.id, quiet.id, late.id];
    await mailApproval(
      { ...backend, settings: { ...backend.settings, mail } },
      ids,
      'https://x.test',
    );
    expect(mails).toEqual([{ to: late.email, body: expect.stringContaining('x.test/upload') }]);
  });
});

describe('links', () => {
  test('an invitation works until it is revoked, and its secret is not kept', async () => {
    const secret = secretOf(await invite(backend, admin, { label: 'Club', uses: '30', days: '2' }));
    expect(await findInviter(backend, secret)).toBe('Admin');
    const [listed] = (await listInvitations(backend, admin, 1)).items;
    expect(listed).toMatchObject({ label: 'Club', usesLeft: 30, by: { id: admin.id } });
    expect((listed.expiresAt - Date.now()) / 86_400_000).toBeCloseTo(2, 1);
    expect(JSON.stringify([listed, await log()])).not.toContain(secret);

    await revokeInvitation(backend, admin, listed.hash);
    expect(await findInviter(backend, secret)).toBeNull();
    await expect(invite(backend, admin, { uses: '0', days: '2' })).rejects.toThrow(/people/);
    await expect(invite(backend, admin, { uses: '1', days: '91' })).rejects.toThrow(/days/);
  });

  test('a reset link is for that account, is logged, and is no invitation', async () => {
    const secret = secretOf(await makeResetLink(backend, admin, member.id));
    expect((await findResetAccount(backend, secret)).id).toBe(member.id);
    expect(await log()).toMatchObject([{ admin: { id: admin.id }, user: { id: member.id } }]);
    const { hash } = await db.token.findFirstOrThrow();
    await expect(revokeInvitation(backend, admin, hash)).rejects.toThrow(/gone/);
    expect((await listInvitations(backend, admin, 1)).total).toBe(0);
  });
});

describe('jobs and load', () => {
  test('a job shows its timings, back ends and cause, and none of its files', async () => {
    const at = (second) => new Date(2020, 0, 1, 0, 0, second);
    const result = { seconds: 7.5, backend: 'cpu', splats: 'jobs/private.ply' };
    const create = [
      { name: 'level', startedAt: at(20) },
      { name: 'identify', startedAt: at(0), endedAt: at(2), result: { kind: 'video' } },
      { name: 'train', startedAt: at(2), endedAt: at(20), result },
    ];
    const problem = { ...FAULT, evidence: 'jobs/private.jpg' };
    await add.job(member, { status: 'failed', problem, stages: { create } });
    const { items } = await jobs();
    expect(items).toMatchObject([{ owner: { id: member.id }, problem: FAULT, canRetry: true }]);
    expect(items[0].stages).toEqual([
      { name: 'identify', seconds: 2, backend: null },
      { name: 'train', seconds: 7.5, backend: 'cpu' },
      { name: 'level', seconds: null, backend: null },
    ]);
    expect(JSON.stringify(items)).not.toMatch(/private|uploads\//);
  });

  test('jobs are found by status, name, owner and id, but not once they are being deleted', async () => {
    const attic = await add.job(member, { name: 'Attic', status: 'refused', problem: FAULT });
    const ownerless = await add.job(null);
    await add.job(member, { name: 'Attic', isDoomed: true });
    await add.job(await add.user({ deletedAt: new Date() }), { name: 'Attic' });
    expect(idsOf(await jobs()).sort()).toEqual([attic.id, ownerless.id].sort());
    for (const query of [{ only: 'refused' }, { q: 'att' }, { q: member.email }, { q: attic.id }]) {
      expect(idsOf(await jobs(query))).toEqual([attic.id]);
    }
  });

  test('a failed job is retried and then cancelled, which an admin cannot undo', async () => {
    const { id } = await add.job(member, { status: 'failed', problem: FAULT });
    await expect(cancelAnyJob(backend, admin, id)).rejects.toThrow(/ended/);
    await retryAnyJob(backend, admin, id);
    const workflow = await backend.temporal.workflow.getHandle(id).describe();
    expect(workflow.status.name).toBe('RUNNING');
    await cancelAnyJob(backend, admin, id);
    expect((await jobs()).items).toMatchObject([{ problem: null, isCancelling: true }]);
    expect((await log({ q: id })).map(({ deed }) => deed)).toEqual(['Cancelled', 'Retried']);

    const cancelled = await add.job(member, { status: 'cancelled' });
    await expect(retryAnyJob(backend, admin, cancelled.id)).rejects.toThrow(/not failed/);
  });

  test('the queues count unfinished jobs by lane', async () => {
    const longest = new Date(2020, 0, 1);
    for (const waitingSince of [null, longest, new Date()]) {
      await add.job(member, { status: 'running', lane: 'cpu', waitingSince });
    }
    await add.job(member, { status: 'cancelled', lane: 'gpu', waitingSince: longest });
    expect(await readLanes(backend, admin)).toEqual([
      { lane: 'cpu', working: 1, waiting: 2, longestWaitSince: longest },
      { lane: 'gpu', working: 0, waiting: 0, longestWaitSince: null },
    ]);
  });

  test('storage is summed in all and by account, the largest first', async () => {
    const large = await add.user({ quotaBytes: 9e9 });
    await add.job(member, { bytes: 100 });
    await add.job(large, { bytes: 3e9 });
    await add.job(large, { bytes: 4e9 });
    await add.job(null, { bytes: 500 });
    const upload = { id: newId(), ownerId: member.id, name: 'Hall', quality: 'draft', bytes: 40 };
    await db.upload.create({ data: upload });
    const storage = await readStorage(backend, admin);
    expect(storage).toMatchObject({ made: 7e9 + 600, arriving: 40, isInBucket: false });
    expect(Math.min(storage.free, storage.database)).toBeGreaterThan(0);
    expect((await listStorage(backend, admin, 1)).items).toMatchObject([
      { owner: { id: large.id }, things: 2, bytes: 7e9, allowed: 9e9 },
      { owner: null, bytes: 500, allowed: null },
      { owner: { id: member.id }, bytes: 100, allowed: backend.settings.limits.accountBytes },
    ]);
  });
});

describe('reports', () => {
  const reported = async () => (await listReported(backend, admin, 1)).items;

  test.each(['arena', 'fighter'])('a reported %s is taken down and restored', async (kind) => {
    const thing = await add[kind](member, { visibility: 'unlisted' });
    await report(thing, { text: 'That is my kitchen' });
    await report(thing, { reason: 'other', viewer: admin });
    expect(await reported()).toMatchObject([{ id: thing.id, kind, count: 2, isVisible: true }]);

    await expect(takeDown(backend, admin, thing.id, '')).rejects.toThrow(/Give a reason/);
    await takeDown(backend, admin, thing.id, 'Filmed without consent');
    const seenBy = () =>
      Promise.all([null, admin, member].map((it) => isVisibleTo(backend, it, thing)));
    expect(await seenBy()).toEqual([false, false, true]);
    expect(await reported()).toEqual([]);
    expect((await listTakenDown(backend, admin, 1)).items).toMatchObject([
      { id: thing.id, takenDown: 'Filmed without consent', owner: { id: member.id } },
    ]);

    await restore(backend, admin, thing.id);
    expect(await seenBy()).toEqual([true, true, true]);
    expect((await log()).map(({ path }) => path)).toEqual(Array(2).fill(`/${kind}s/${thing.id}`));
  });

  test('only what the sender can see is reported, and a private thing is not given away', async () => {
    const hidden = await add.arena(member, { visibility: 'private' });
    const open = await add.arena(member);
    for (const thing of [hidden, { kind: 'arena', id: newId() }]) {
      await expect(report(thing)).rejects.toThrow('There is no such arena, or not any more.');
    }
    await expect(report({ ...open, kind: 'fighter' })).rejects.toThrow(/no such fighter/);
    await expect(report({ kind: 'arena', id: 'dorm' })).rejects.toThrow(/part of the game/);
    await expect(report({ kind: 'arena', id: { not: '' } })).rejects.toThrow(/not an id/);
    await expect(report(open, { reason: 'boredom' })).rejects.toThrow('Pick a reason.');
    await expect(report(open, { text: 'x'.repeat(1001) })).rejects.toThrow(/at most 1,000/);
    expect(await db.report.count()).toBe(0);
  });

  test('a report gives an admin no look at what has become private', async () => {
    const arena = await add.arena(member);
    await report(arena);
    await db.arena.updateMany({ data: { visibility: 'private' } });
    expect(await reported()).toMatchObject([{ isVisible: false }]);
  });

  test('one address sends only so many, also all at once', async () => {
    const arena = await add.arena(member);
    const sent = Array.from({ length: 6 }, () => report(arena, { address: '192.0.2.1' }));
    const outcomes = await Promise.allSettled(sent);
    expect(outcomes.flatMap(({ reason }) => reason?.status ?? [])).toEqual([429, 429, 429]);
    await report(arena, { address: '192.0.2.2' });
    expect(await db.report.count()).toBe(4);
  });

  test('dismissing keeps a report that came after the page was drawn', async () => {
    const [arena, other] = [await add.arena(member), await add.arena(member)];
    await report(arena, { text: 'Seen' });
    await db.report.updateMany({ data: { createdAt: new Date(2020, 0, 1) } });
    await report(other);
    const [{ id, newestAt }] = await reported();
    await report(arena, { text: 'Unseen' });
    await dismissReports(backend, admin, id, newestAt.toISOString());
    const left = await reported();
    expect(left).toHaveLength(2);
    expect(left.find((it) => it.id === arena.id).reports).toMatchObject([{ text: 'Unseen' }]);
  });
});

test('the log is searched by person, action and reason, and outlives an account without its name', async () => {
  const other = await add.user({ name: 'Tiger' });
  await suspend(backend, admin, other.id, 'Spam');
  await setRole(backend, admin, member.id, 'admin');
  for (const q of ['tiger', 'suspend', 'spam', other.id]) {
    expect(await log({ q })).toMatchObject([{ deed: 'Suspended', user: { name: 'Tiger' } }]);
  }
  await db.user.delete({ where: { id: other.id } });
  expect((await log())[1]).toMatchObject({ deed: 'Suspended', user: null, detail: 'Spam' });
});
