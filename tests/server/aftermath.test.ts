/** What follows a job's end: its owner hears of it, and what they filmed is removed in time. */
import { afterAll, expect, test } from 'vitest';
import { retryJob } from '#server/jobs/lifecycle.ts';
import { dismissNews, mailNews, newsFor } from '#server/jobs/news.ts';
import { beginStage, endJob, endStage } from '#server/jobs/records.ts';
import { sweepSources } from '#server/jobs/retention.ts';
import { quotaOf } from '#server/quotas.ts';
import { startMailbox } from '../support/mailbox.ts';
import { rowMakers } from '../support/rows.ts';
import { startStores } from '../support/stores.ts';

const DAY = 24 * 3600e3;
const mailbox = await startMailbox();
const { backend } = await startStores({ sourceDays: 2, mail: mailbox.settings });
afterAll(mailbox.stop);
const make = rowMakers(backend);
const FAULT = {
  status: 'failed',
  problem: { cause: 'fault', message: 'It broke.', advice: 'Wait.' },
};

test('the upload and its frames go after the stated days, and the arena stays', async () => {
  const owner = await make.user();
  const { id } = await make.job(owner, { status: 'running' });
  const filmed = [`uploads/${id}`, `jobs/${id}/frames/1.jpg`, `jobs/${id}/poses/capture/1.jpg`];
  const keys = [...filmed, `jobs/${id}/level/master.ply`];
  for (const key of keys) await backend.blobs.put(key, 'ten bytes.');
  const left = async () => [
    (await Promise.all(keys.map((key) => backend.blobs.stat(key)))).map(Boolean),
    (await quotaOf(backend, owner.id)).used.bytes,
  ];
  await endJob(backend, id, FAULT);

  await sweepSources(backend, Date.now() + DAY);
  expect(await left()).toEqual([[true, true, true, true], 40]);
  await sweepSources(backend, Date.now() + 3 * DAY);
  expect(await left()).toEqual([[false, false, false, true], 10]);
  await expect(retryJob(backend, id)).rejects.toThrow(/while its upload is kept/);
});

test('an owner hears when the draft is playable and when it is ready, until they have seen it', async () => {
  const [owner, other] = [await make.user({ wantsMail: false }), await make.user()];
  const { id } = await make.job(owner, { status: 'running' });
  const told = async (viewer) => (await newsFor(backend, viewer)).items.map(({ text }) => text);
  expect(await newsFor(backend, owner)).toEqual({ items: [], isMoreComing: true });

  await beginStage(backend, id, 'publish');
  await endStage(backend, id, 'publish', {});
  expect([await told(owner), await told(other)]).toEqual([['Kitchen is playable'], []]);
  await dismissNews(backend, owner, id);
  expect(await told(owner)).toEqual([]);
  await endJob(backend, id, { status: 'ready' });
  expect(await told(owner)).toEqual(['Kitchen is ready']);
});

test('what nobody has seen is mailed once, to those who want mail', async () => {
  const people = [await make.user(), await make.user(), await make.user({ wantsMail: false })];
  const jobs = await Promise.all(people.map((owner) => make.job(owner, { status: 'running' })));
  for (const { id } of jobs) await endJob(backend, id, FAULT);
  await dismissNews(backend, people[1], jobs[1].id);

  await Promise.all([1, 2].map(() => mailNews(backend, 'https://fight.test', Date.now() + 60e3)));
  const mails = people.map(({ email }) => mailbox.mailsTo(email));
  expect(mails.map(({ length }) => length)).toEqual([1, 0, 0]);
  expect(mails[0][0].text).toContain(`https://fight.test/jobs/${jobs[0].id}`);
});
