/** "Download my things": one ZIP, made as it is read, so that its size costs no memory. */
import { makeZip } from 'client-zip';
import type { Viewer } from '#contracts/account.ts';
import { spend } from '../allowances.ts';
import type { Backend } from '../backend.ts';
import { ownAccount } from './accounts.ts';
import { type Belonging, listBelongings } from './belongings.ts';

async function* entriesOf({ blobs }: Backend, belongings: AsyncIterable<Belonging>) {
  for await (const belonging of belongings) {
    const { name } = belonging;
    if ('json' in belonging) {
      yield { name, input: `${JSON.stringify(belonging.json, null, 2)}\n` };
      continue;
    }
    if ('bytes' in belonging) {
      yield { name, input: belonging.bytes };
      continue;
    }
    const blob = await blobs.open(belonging.key);
    // It has been deleted since the download began.
    if (blob === null) continue;
    try {
      yield { name, input: blob.stream, lastModified: blob.modified };
    } finally {
      blob.stream.destroy();
    }
  }
}

export async function exportAccount(
  backend: Backend,
  viewer: Viewer | null,
): Promise<ReadableStream<Uint8Array>> {
  const user = await ownAccount(backend, viewer);
  await spend(backend, 'exportsPerHour', user.id);
  const entries = entriesOf(backend, listBelongings(backend, user));
  const zip = makeZip(entries).getReader();
  return new ReadableStream({
    async pull(stream) {
      const { done, value } = await zip.read();
      if (done) stream.close();
      else stream.enqueue(value);
    },
    // client-zip would leave the blob open that it was reading when the download broke off.
    async cancel() {
      await entries.return();
    },
  });
}
