/** What an upload is, by its content. */
import { open, stat } from 'node:fs/promises';
import type { SourceKind } from '#contracts/source.ts';
import { isSplatFile } from './import/sniff.ts';

const TAR_MAGIC = { text: 'ustar', at: 257 };

async function isTarArchive(path: string): Promise<boolean> {
  await using file = await open(path);
  const { text, at } = TAR_MAGIC;
  const { buffer } = await file.read(Buffer.alloc(text.length), 0, text.length, at);
  return buffer.toString('latin1') === text;
}

/** Whatever is neither photos nor splats goes to ffmpeg, which best knows why it is no video. */
export async function kindOfSource(path: string): Promise<SourceKind> {
  if ((await stat(path)).isDirectory() || (await isTarArchive(path))) return 'photos';
  return (await isSplatFile(path)) ? 'splats' : 'video';
}
