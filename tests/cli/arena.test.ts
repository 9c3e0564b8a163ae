import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { launch } from '../support/command.ts';
import { newDataFolder, SAMPLE_VIDEO } from '../support/data.ts';
import { BAD_VIDEOS } from '../support/videos.ts';

const data = newDataFolder({ limits: { videoBytes: 1e6 } });
afterAll(() => rmSync(data.root, { recursive: true }));

const out = join(data.root, 'out');
const arena = (...words) => launch(['arena', ...words, '--out', out], data).ended;
const report = () => JSON.parse(readFileSync(join(out, 'report.json'), 'utf8'));

test('with nothing running it starts the services, and a refusal exits 2', async () => {
  const video = join(data.root, 'my café.MP4');
  BAD_VIDEOS.text(video);
  const { status, lastLine } = await arena(video);
  expect([status, report()]).toMatchObject([2, { status: 'refused', cause: 'not-a-video' }]);
  expect(lastLine).toBe(`Refused: ${report().reason}`);
});

test.each([
  ['a missing file', 'nowhere.mp4', /no file nowhere\.mp4/],
  ['a file past the limit', SAMPLE_VIDEO, /the limit is 1 MB/],
])('%s is refused at once', async (_, input, cause) => {
  const { status, output } = await arena(input);
  expect([status, report().status]).toEqual([2, 'refused']);
  expect(output).toMatch(cause);
  expect(output).not.toMatch(/Starting/);
});

test.each([
  [[], /Name one video, folder/],
  [[SAMPLE_VIDEO, '--quality', 'best'], /draft, standard, high/],
  [[SAMPLE_VIDEO, '--qualty', 'draft'], /--qualty/],
])('a mistake in the command exits 1: %j', async (words, cause) => {
  expect(await arena(...words)).toMatchObject({
    status: 1,
    lastLine: expect.stringMatching(cause),
  });
});

test('gpu says why it cannot be used, and installs nothing', async () => {
  // A stand-in for the driver's tool, which only a machine with an NVIDIA card has.
  const fake = join(data.root, 'nvidia-smi');
  writeFileSync(fake, '#!/bin/sh\necho "NVIDIA GeForce RTX 3060, 535.104.05"', { mode: 0o755 });
  const env = { PATH: `${data.root}:${process.env.PATH}` };
  const { status, output } = await launch(['gpu'], data, env).ended;
  expect([status, output.trim()]).toEqual([1, expect.stringMatching(/^The NVIDIA driver is 535/)]);
  expect((await launch(['doctor'], data, env).ended).output).toMatch(/GeForce RTX 3060/);
});

test('doctor runs each tool', async () => {
  const { status, output } = await launch(['doctor'], data).ended;
  expect(status).toBe(0);
  expect(output).toMatch(/✓ postgres .*\b18\./);
  expect(output).toMatch(/✓ Poses +pycolmap 4\./);
});
