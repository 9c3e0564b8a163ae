'use client';

import { useEffect, useState } from 'react';
import { type Scenery, SHARING_ENDPOINT, type SharedReplay } from '#contracts/replay-file.ts';
import { assertReplaySize, type Film, readFilm, sceneryFor } from '#game/client/replay/index.ts';
import { shelved } from '#game/client/replay/shelf.ts';
import { Alert } from '../site/Fields.tsx';
import { Page } from '../site/Page.tsx';
import { DropZone } from '../site/upload/DropZone.tsx';
import { ReplayViewer, type Sharer } from './ReplayViewer.tsx';

interface OpenerProps {
  readonly shared?: SharedReplay;
  /** The key of a match that this browser has kept. With neither, it asks for a file. */
  readonly kept?: number;
  readonly sharer: Sharer;
}

async function bytesOf(
  source: File | string | number,
  signal: AbortSignal,
): Promise<Uint8Array<ArrayBuffer>> {
  if (typeof source === 'number') {
    const entry = (await shelved()).find(({ playedAt }) => playedAt === source);
    if (!entry) throw new Error('This browser no longer has that match. It keeps only the latest.');
    return entry.bytes;
  }
  if (typeof source !== 'string') {
    assertReplaySize(source.size);
    return new Uint8Array(await source.arrayBuffer());
  }
  const response = await fetch(`${SHARING_ENDPOINT}/${source}`, { signal });
  if (!response.ok)
    throw new Error(`The replay did not load: the server answered ${response.status}.`);
  return new Uint8Array(await response.arrayBuffer());
}

export function ReplayOpener({ shared, kept, sharer }: OpenerProps) {
  const [file, setFile] = useState<File | null>(null);
  const [opened, setOpened] = useState<{ film: Film; scenery: Scenery } | string | null>(null);
  const source = file ?? shared?.id ?? kept ?? null;
  const given = file ? undefined : shared?.scenery;

  useEffect(() => {
    if (source === null) return;
    const lifetime = new AbortController();
    const { signal } = lifetime;
    async function open(from: File | string | number) {
      const film = await readFilm(await bytesOf(from, signal));
      return { film, scenery: given ?? (await sceneryFor(film.billing, signal)) };
    }
    setOpened(null);
    void open(source)
      .catch((error: Error) => error.message)
      .then((outcome) => signal.aborted || setOpened(outcome));
    return () => lifetime.abort();
  }, [source, given]);

  if (opened && typeof opened !== 'string') {
    return <ReplayViewer {...opened} shared={file ? undefined : shared} sharer={sharer} />;
  }
  if (source !== null && opened === null)
    return <Page title={shared?.title ?? 'Replay'} lead="Loading…" />;
  return (
    <Page title="Watch a replay" narrow>
      {opened && <Alert>{opened}</Alert>}
      <DropZone
        label="Replay file"
        isFilled={false}
        onChoose={([picked]) => setFile(picked?.file ?? null)}
      >
        <b>Drop a replay file</b>
        <span>“Save replay” in a match makes one. It stays on this computer.</span>
      </DropZone>
    </Page>
  );
}
