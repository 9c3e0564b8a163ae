import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { OutOfMemory, runCappedNode } from '#activities/capped-node.ts';
import { dotSplat, importOf, ksplat, ply, SCENE, transformed, zipOf } from './support.ts';

const cut = (file) => file.subarray(0, Math.floor(file.length * 0.7) + 1);
const everyTenth = (change) => ply(SCENE.map((it, n) => (n % 10 ? it : { ...it, ...change })));
const spz3 = () => transformed('spz', '--spz-version', '3');
const ENDLESS = Buffer.alloc(30e6);

test.each([
  ['an empty file', 'empty', /empty/, () => Buffer.alloc(0)],
  ['text', 'not-a-splat', /not a splat/, () => Buffer.from('Dear diary\n'.repeat(99))],
  ['a point cloud', 'not-a-splat', /point cloud/, () => ply(SCENE, { fields: ['x', 'y', 'z'] })],
  ['a zip of notes', 'not-a-splat', /holds no splat/, () => zipOf('notes.txt', Buffer.from('x'))],
  ['a cut PLY', 'truncated', /ends before/, () => cut(ply())],
  ['a cut text PLY', 'truncated', /ends before/, () => cut(ply(SCENE, { as: 'text' }))],
  ['a cut SPZ 3', 'truncated', /ends before/, () => cut(spz3())],
  ['a cut SPZ 4', 'truncated', /ends before/, () => cut(transformed('spz'))],
  ['a cut zip', 'truncated', /ends before/, () => cut(zipOf('room.ply', ply()))],
  ['a cut .splat', 'truncated', /ends before/, () => cut(dotSplat())],
  ['a cut .ksplat', 'truncated', /ends before/, () => cut(ksplat())],
  ['many NaN', 'damaged', /NaN .* 120 of/, () => everyTenth({ scale_1: Number.NaN })],
  ['huge positions', 'damaged', /impossibly large/, () => everyTenth({ x: 1e30 })],
  ['huge sizes', 'damaged', /impossibly large/, () => everyTenth({ scale_0: 60 })],
  ['four splats', 'too-few-splats', /holds 4 /, () => ply(SCENE.slice(0, 4))],
  ['a claim of a billion', 'too-large', /claims 1,000,000,000/, () => ply(SCENE, { count: 1e9 })],
  ['a file past the limit', 'too-large', /limit is 20 MB/, () => Buffer.concat([ply(), ENDLESS])],
  [
    'a gzip without end',
    'too-large',
    /unpacks to more than the limit/,
    () => gzipSync(Buffer.concat([ply(), ENDLESS])),
  ],
  [
    'an SPZ without end',
    'too-large',
    /more than it says/,
    () => gzipSync(Buffer.concat([gunzipSync(spz3()), ENDLESS])),
  ],
  ['a zip that lies', 'too-large', /more than it says/, () => zipOf('room.ply', ENDLESS, 1000)],
])('%s is refused as %s', async (_, cause, words, write) => {
  await expect(importOf(write())).rejects.toMatchObject({
    refusal: { cause, message: expect.stringMatching(words), advice: expect.stringMatching(/\.$/) },
  });
});

// macOS takes the limit and does not enforce it.
test('the memory cap covers buffers too', async ({ skip }) => {
  skip(process.platform !== 'linux', 'Only Linux has the cap.');
  const fill = (megabytes) => {
    const script = `console.log(Buffer.alloc(${megabytes}e6, 1).length)`;
    return runCappedNode(['-e', script], new AbortController().signal, 1e9);
  };
  expect(Number(await fill(10))).toBe(10e6);
  await expect(fill(1500)).rejects.toBeInstanceOf(OutOfMemory);
});
