'use client';

import Image from 'next/image';
import { type KeyboardEvent, useEffect, useRef, useState } from 'react';
import type { Look } from '#game/client/backdrop.ts';
import type { Failure, PictureStatus } from '#game/client/picture.ts';
import type { Preview } from '#game/client/preview.ts';
import { useOrbitDrag } from '../game/use-orbit-drag.ts';
import styles from './ArenaPreview.module.css';
import { Button } from './Button.tsx';
import { Meter } from './Meter.tsx';

const KEYS: Readonly<Record<string, Look>> = {
  ArrowLeft: { turn: Math.PI / 24 },
  ArrowRight: { turn: -Math.PI / 24 },
  ArrowUp: { tilt: -0.04 },
  ArrowDown: { tilt: 0.04 },
  '+': { zoom: 0.1 },
  '=': { zoom: 0.1 },
  '-': { zoom: -0.1 },
};
const ZOOM_PER_PIXEL = 0.001;

const FAILURES: Readonly<Record<Failure, string>> = {
  load: 'Check your connection. The room may also have been removed, or made private.',
  'no-webgl':
    'It needs WebGL2. Turn on graphics acceleration in this browser’s settings, or try another browser.',
  'context-lost': 'The graphics card dropped it twice. Close other tabs that draw in 3D.',
};

interface ArenaPreviewProps {
  id: string;
  /** The address of its cover, which lies beside its manifest. */
  cover: string;
  name: string;
}

/** An arena's cover, which becomes the room itself. Nothing of the renderer loads before that. */
export function ArenaPreview({ id, cover, name }: ArenaPreviewProps) {
  const [opened, setOpened] = useState<{ id: string; attempt: number } | null>(null);
  const opener = useRef<HTMLButtonElement>(null);
  const wasOpen = useRef(false);
  const isOpen = opened?.id === id;
  useEffect(() => {
    if (wasOpen.current) opener.current?.focus();
    wasOpen.current = isOpen;
  }, [isOpen]);
  const open = (): void => setOpened({ id, attempt: (opened?.attempt ?? 0) + 1 });

  return (
    <section className={styles.preview} aria-label="3D preview">
      <Image src={cover} alt="" fill />
      {isOpen ? (
        <Tour
          key={opened.attempt}
          url={cover.slice(0, cover.lastIndexOf('/') + 1)}
          name={name}
          onRetry={open}
          onClose={() => setOpened(null)}
        />
      ) : (
        <div className={styles.middle}>
          <Button ref={opener} quiet onClick={open}>
            Look around in 3D
          </Button>
        </div>
      )}
    </section>
  );
}

interface TourProps {
  url: string;
  name: string;
  onRetry(): void;
  onClose(): void;
}

function Tour({ url, name, onRetry, onClose }: TourProps) {
  const [status, setStatus] = useState<PictureStatus>({
    name: 'loading',
    step: 'code',
    fraction: 0,
  });
  const holder = useRef<HTMLDivElement>(null);
  const preview = useRef<Preview | null>(null);
  const look = (by: Look): void => preview.current?.look(by);
  const dragging = useOrbitDrag(look);

  useEffect(() => {
    const container = holder.current;
    if (!container) return;
    const lifetime = new AbortController();
    const { signal } = lifetime;
    import('#game/client/preview.ts').then(
      ({ Preview }) => {
        if (!signal.aborted) preview.current = new Preview(container, url, setStatus, signal);
      },
      (error) => setStatus({ name: 'failed', failure: 'load', detail: String(error) }),
    );
    const zoom = (event: WheelEvent): void => {
      // Until it is clicked, the wheel scrolls the page past it.
      if (document.activeElement !== container) return;
      event.preventDefault();
      preview.current?.look({ zoom: -event.deltaY * ZOOM_PER_PIXEL });
    };
    container.addEventListener('wheel', zoom, { signal, passive: false });
    container.focus();
    return () => lifetime.abort();
  }, [url]);

  const obey = (event: KeyboardEvent): void => {
    if (event.key === 'Escape') onClose();
    const by = KEYS[event.key];
    if (!by || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    look(by);
  };

  return (
    <>
      <div
        ref={holder}
        role="application"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: The arrow keys turn the room.
        tabIndex={0}
        aria-label={`${name}. The arrow keys look around, plus and minus zoom, and Escape closes.`}
        className={styles.room}
        data-picture={status.name}
        onKeyDown={obey}
        {...dragging}
      />
      {status.name === 'loading' && (
        <div className={styles.veil}>
          <b role="status">{status.step === 'firstFrame' ? 'Drawing' : 'Loading'} the room…</b>
          <Meter label="Loaded" fraction={status.fraction} thin />
        </div>
      )}
      {status.name === 'failed' && (
        <div role="alert" className={styles.veil}>
          <b>The room can’t be shown</b>
          <p>{FAILURES[status.failure]}</p>
          {status.failure !== 'no-webgl' && (
            <Button size="small" onClick={onRetry}>
              Try again
            </Button>
          )}
        </div>
      )}
      {status.name === 'ready' && (
        <p className={styles.hint}>
          Drag to look around<span data-for="mouse">, scroll to zoom</span>
          <span data-for="touch">, pinch to zoom</span>
        </p>
      )}
      <div className={styles.close}>
        <Button size="small" quiet onClick={onClose}>
          Close
        </Button>
      </div>
    </>
  );
}
