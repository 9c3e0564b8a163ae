import { setImmediate as turn } from 'node:timers/promises';
import { describe, expect, test, vi } from 'vitest';
import { STAGES } from '#contracts/job.ts';
import { estimate, usualSeconds } from '#server/jobs/time-left.ts';
import { JobWatchers } from '#server/jobs/watchers.ts';
import { SMALL } from '../support/data.ts';

describe('time left', () => {
  const usual = Object.fromEntries(STAGES.map((name) => [name, name === 'train' ? 100 : 0]));
  const training = (state, fraction, seconds) => [{ name: 'train', state, fraction, seconds }];

  test.each([
    ['is the usual time before a stage starts', training('ahead', 0, 0), 100],
    ['does not count a wait for a worker', training('waiting', 0, 900), 100],
    ['follows a slow machine once it has shown its pace', training('running', 0.5, 200), 200],
    ['is not thrown by a slow first percent', training('running', 0.01, 5), 111],
    ['is nothing at the end', training('done', 1, 80), 0],
  ])('%s', (_, stages, seconds) => {
    expect(estimate(stages, usual).secondsLeft).toBe(seconds);
  });

  test('until the draft is playable leaves out the finishing', () => {
    const stages = [...training('ahead', 0, 0), { name: 'refine', state: 'ahead', fraction: 0 }];
    expect(estimate(stages, { ...usual, refine: 500 })).toMatchObject({
      secondsLeft: 600,
      secondsUntilPlayable: 100,
    });
  });

  test('of a stage that was interrupted leaves its own pace out', () => {
    expect(estimate(training('running', 0.5, 3000), usual, false).secondsLeft).toBe(50);
  });

  test('learns from recent jobs, but not from one odd one', () => {
    const recent = [30, 900, 32].map((seconds) => ({ name: 'poses', seconds }));
    expect(usualSeconds(SMALL, SMALL, recent).poses).toBe(32);
  });
});

describe('watching', () => {
  function watchersOf(read) {
    let resume = () => {};
    const pause = () =>
      new Promise((resolve) => {
        resume = resolve;
      });
    async function nextPoll() {
      await turn();
      resume();
      await turn();
    }
    return { watchers: new JobWatchers(read, pause), nextPoll };
  }

  test('asks once for all watchers, and stops when they have left', async () => {
    const read = vi.fn(async () => [{ id: 'job', status: 'running' }]);
    const { watchers, nextPoll } = watchersOf(read);
    const seen = [vi.fn(), vi.fn(), vi.fn()];
    const leaves = seen.map((watcher) => watchers.watch('job', watcher));
    await nextPoll();
    expect([read, ...seen].map(({ mock }) => mock.calls.length)).toEqual([2, 2, 2, 2]);

    for (const leave of leaves) leave();
    await nextPoll();
    expect(read).toHaveBeenCalledTimes(2);
  });

  test('asks about all jobs at once, and says which has gone', async () => {
    const read = vi.fn(async () => [{ id: 'job', status: 'running' }]);
    const { watchers, nextPoll } = watchersOf(read);
    const ofGone = vi.fn();
    watchers.watch('job', vi.fn());
    watchers.watch('gone', ofGone);
    await nextPoll();
    expect(read).toHaveBeenLastCalledWith(['job', 'gone']);
    expect([ofGone.mock.calls, watchers.count]).toEqual([[[null]], 1]);
  });

  test('outlasts a failed read, and ends with the job', async () => {
    const ready = { id: 'job', status: 'ready' };
    const read = vi.fn().mockRejectedValueOnce('down').mockResolvedValue([ready]);
    const { watchers, nextPoll } = watchersOf(read);
    const watcher = vi.fn();
    watchers.watch('job', watcher);
    await nextPoll();
    await nextPoll();
    expect(watcher.mock.calls).toEqual([[ready]]);
  });
});
