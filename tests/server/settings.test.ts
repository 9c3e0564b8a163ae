import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { readSettings } from '#server/settings.ts';
import { scratchFolder } from '../support/data.ts';

const SAVED = readFileSync(join(import.meta.dirname, 'saved/settings-v1.json'), 'utf8');
const folder = scratchFolder();
afterAll(() => rmSync(folder, { recursive: true }));

function read(content) {
  writeFileSync(join(folder, 'settings.json'), content);
  return readSettings(join(folder, 'settings.json'));
}

test.each([
  ['as saved', SAVED],
  ['from Notepad', `\ufeff${SAVED.replaceAll('\n', '\r\n')}`],
  ['from PowerShell', Buffer.from(`\ufeff${SAVED}`, 'utf16le')],
])('the first version opens %s, with defaults for the rest', (_, content) => {
  expect(read(content)).toMatchObject({
    defaultQuality: 'draft',
    limits: { videoSeconds: 120 },
    qualities: { draft: { splatCap: 100_000 }, standard: { splatCap: 250_000, trainingSide: 960 } },
  });
});

test('no file and an empty file both mean the defaults', () => {
  expect(readSettings(join(folder, 'none.json')).limits.videoBytes).toBe(4e9);
  expect(read('\n').limits.videoBytes).toBe(4e9);
});

test.each([
  ['{ "limits": { "videoSecond": 5 } }', /videoSecond/],
  ['{ "qualities": { "draft": { "splatCap": "many" } } }', /qualities\.draft\.splatCap/],
  ['{ "version": 2 }', /version/],
  ['{ "limits": ', /settings\.json is not valid JSON/],
])('%s is refused by name', (content, cause) => {
  expect(() => read(content)).toThrow(cause);
});
