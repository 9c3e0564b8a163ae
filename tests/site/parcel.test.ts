import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { pack } from '#components/site/upload/parcel.ts';
import { limits } from '#contracts/settings.ts';

const LIMITS = limits.parse({ photos: 20, photoBytes: 5000, splatBytes: 100 });
const JPEG = Buffer.from([0xff, 0xd8, 0xff, 0xe1]);

const picked = (path, ...content) => ({ path, file: new File(content, path.split('/').at(-1)) });
const photos = (count, folder = '') =>
  Array.from({ length: count }, (_, n) => picked(`${folder}é ${n}.JPG`, JPEG, 'x'.repeat(127 * n)));

async function tar(parcel, ...words) {
  const input = Buffer.from(await parcel.file.arrayBuffer());
  return execFileSync('tar', [...words, '-f', '-'], { input });
}

test('a folder of photos becomes an archive that tar reads, without its strays', async () => {
  const strays = [
    picked('My_flat/notes.txt', 'milk'),
    picked('My_flat/._é 0.JPG', JPEG),
    ...photos(9, 'My_flat/thumbnails/'),
  ];
  const wanted = photos(9, 'My_flat/');
  const parcel = await pack([...strays, ...wanted], LIMITS);
  expect(parcel).toMatchObject({ kind: 'photos', name: 'My flat' });
  expect(
    String(await tar(parcel, '-t'))
      .trim()
      .split('\n'),
  ).toHaveLength(9);
  const contents = await new Blob(wanted.map(({ file }) => file)).arrayBuffer();
  expect(await tar(parcel, '-xO')).toEqual(Buffer.from(contents));
});

test.each([
  ['Hall.MOV', 'video', 'Hall'],
  ['hall', 'video', 'hall'],
  ['hall.compressed.PLY', 'splats', 'hall'],
])('%s is sent as it is', async (path, kind, name) => {
  const one = picked(path, 'content');
  expect(await pack([one], LIMITS)).toEqual({ file: one.file, kind, name });
});

test.each([
  [photos(1), /too few photos: 1/],
  [photos(21), /21 photos, and the limit is 20/],
  [[...photos(8), picked('big.jpg', JPEG, 'x'.repeat(6000))], /big\.jpg is 7 kB/],
  [[picked('a.mp4', 'a'), picked('b.mp4', 'b')], /None of these files is a photo/],
  [[picked('hall.spz', 'x'.repeat(101))], /splat file is 1 kB/],
])('what cannot work is refused before it is sent (%#)', async (files, words) => {
  expect((await pack(files, LIMITS)).message).toMatch(words);
});
