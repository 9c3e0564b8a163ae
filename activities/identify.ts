/** What an upload is, by its content. */
import type { SourceKind } from '#contracts/source.ts';
import type { Blobs } from '#server/blobs.ts';
import { formatOf, HEAD_BYTES } from './import/sniff.ts';

const TAR_MAGIC = { text: 'ustar', at: 257 };

/**
 * Any archive and any PLY counts as splats, so that the importer can say what is wrong with it. What
 * is neither photos nor splats goes to ffmpeg, which best knows why it is no video.
 */
export async function identify(
  blobs: Blobs,
  source: string,
): Promise<{ kind: SourceKind; bytes: number }> {
  const file = await blobs.stat(source);
  // A folder, whose photos the command line has already weighed.
  if (file === null) return { kind: 'photos', bytes: 0 };
  const head = await blobs.read(source, HEAD_BYTES);
  const { text, at } = TAR_MAGIC;
  const isArchive = head.toString('latin1', at, at + text.length) === text;
  return { kind: isArchive ? 'photos' : formatOf(head) ? 'splats' : 'video', bytes: file.bytes };
}
