import { spawnSync } from 'node:child_process';
import { mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { tryLock } from '#cli/launcher/lock.js';
import { makeOnce } from '#cli/launcher/once.js';
import { scratchFolder } from '../support/data.ts';

const root = scratchFolder();
afterAll(() => rmSync(root, { recursive: true }));

function product(name, version = '1') {
  const folder = join(root, name);
  const make = vi.fn(async () => mkdirSync(folder, { recursive: true }));
  return { make, ensure: (work = make) => makeOnce({ label: name, folder, version }, work) };
}

test('two who want the same thing make it once, and a new version makes it again', async () => {
  const first = product('shared');
  await Promise.all([first.ensure(), first.ensure()]);
  expect(first.make).toHaveBeenCalledTimes(1);
  const second = product('shared', '2');
  await second.ensure();
  expect(second.make).toHaveBeenCalledTimes(1);
});

test('work that broke off does not count as made', async () => {
  const { make, ensure } = product('broken');
  await expect(ensure(() => make().then(() => Promise.reject('offline')))).rejects.toBe('offline');
  await ensure();
  expect(make).toHaveBeenCalledTimes(2);
});

test('a lock is kept by the living, not by the dead or by a reused process id', () => {
  const lock = join(root, 'lock');
  const script = `import('./cli/launcher/lock.js').then(({ tryLock }) => console.log(!!tryLock(process.argv[1])))`;
  const takenByAnother = () => spawnSync(process.execPath, ['-e', script, lock]).stdout.toString();
  expect(takenByAnother()).toBe('true\n');

  const release = tryLock(lock);
  expect(takenByAnother()).toBe('false\n');
  release();

  symlinkSync(`${process.pid}@an-earlier-boot`, lock);
  expect(tryLock(lock)).not.toBeNull();
});
