import { spawnSync } from 'node:child_process';
import { existsSync, openSync } from 'node:fs';
import { expect, test } from 'vitest';

function statusOnFullDisk(preparation) {
  const script = `
    import { log, outliveTheLog } from './server/log.ts';
    ${preparation}
    for (const ms of [0, 10, 20]) setTimeout(() => log.warn('A line'), ms);`;
  const full = openSync('/dev/full', 'w');
  const options = { stdio: ['ignore', full, full] };
  return spawnSync(process.execPath, ['--input-type=module', '-e', script], options).status;
}

test('a service outlives a log that cannot be written', ({ skip }) => {
  skip(!existsSync('/dev/full'), 'This system has no /dev/full.');
  expect([statusOnFullDisk(''), statusOnFullDisk('outliveTheLog();')]).toEqual([1, 0]);
});
