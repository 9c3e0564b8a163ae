import { rmSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { launch } from '../support/command.ts';
import { newDataFolder } from '../support/data.ts';

const data = newDataFolder();
afterAll(() => rmSync(data.root, { recursive: true }));

const outside = { PATH: '/usr/bin:/bin', PYTHONPATH: '', SPLAT_FIGHTER_BROWSER: 'unused' };
const inShell = (...command) => launch(['shell', ...command], data, outside).ended;

test('the shell has the project’s Node and Python, whatever the user’s are', async () => {
  const both = 'node --version && python -c "import pycolmap, splat_fighter"';
  expect(await inShell('sh', '-c', both)).toMatchObject({ status: 0, lastLine: process.version });
});

test('a command that is not there is named', async () => {
  const { status, lastLine } = await inShell('nonesuch');
  expect([status, lastLine]).toEqual([1, expect.stringContaining('nonesuch')]);
});
