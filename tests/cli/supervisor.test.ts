import { readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { Instance } from '#cli/services/instance.ts';
import { newDataFolder } from '../support/data.ts';

const PATIENCE = { timeout: 60_000 };
const data = newDataFolder();
const instance = await Instance.claim(data);
afterAll(async () => {
  await instance.stop();
  rmSync(data.root, { recursive: true });
});

const start = (name, script) =>
  instance.supervisor.start({
    name,
    program: '/bin/sh',
    args: ['-c', script],
    options: { cwd: data.root },
    stopSignal: 'SIGKILL',
    isReady: (log) => log.includes(`${name} is up`),
  });

test('only a crash loop makes the pauses longer', async () => {
  const said = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  const pauses = (name) =>
    said.mock.calls.flatMap(([line]) => line.match(`^${name} stopped .* in (\\d+) s`)?.[1] ?? []);
  const up = 'echo "$SPLAT_FIGHTER_SERVICE is up"; sleep 2';
  await Promise.all([start('steady', up), start('looping', `mkdir once || exit 1; ${up}`)]);
  await expect.poll(() => pauses('looping').slice(0, 3), PATIENCE).toEqual(['1', '2', '4']);
  await expect.poll(() => pauses('steady').slice(0, 2), PATIENCE).toEqual(['1', '1']);
});

test('a log is cut back while its service runs, and goes on', async () => {
  const log = join(data.logs, 'chatty.log');
  const flood = 'yes a long line of the log | head -n 1000000';
  const afterCut = 'until [ -e logs/chatty.log.old ]; do sleep 1; done; sleep 2';
  await start('chatty', `echo chatty is up; sleep 2; ${flood}; ${afterCut}; echo later; sleep 600`);
  await expect.poll(() => readFileSync(log, 'utf8').endsWith('later\n'), PATIENCE).toBe(true);
  expect(statSync(log).size).toBeLessThan(4e6);
  expect(statSync(`${log}.old`).size).toBeGreaterThan(20e6);
});
