import Image from 'next/image';
import Link from 'next/link';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { captionOf } from '../../site/Gallery.tsx';
import { useGame, useGameState } from '../game-context.ts';
import { focusHovered, Menu } from '../Menu.tsx';
import { KeyHint, Page } from '../Page.tsx';
import { MODE_NAMES } from '../words.ts';
import styles from './ArenaSelect.module.css';

export function ArenaSelect(): ReactNode {
  const { flow, venue } = useGame().game;
  const { arena: current, preferences } = useGameState();
  const [shown, setShown] = useState(current);
  const first = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    first.current?.scrollIntoView({ inline: 'center', block: 'nearest' });
  }, []);
  const back = (): void => flow.toFighters();

  return (
    <Page
      title="Arena select"
      kicker={MODE_NAMES[preferences.mode]}
      backdrop={
        <div className={styles.room} style={{ backgroundImage: `url("${shown.coverUrl}")` }} />
      }
      hints={
        <>
          <KeyHint action={['left', 'right']}>Move</KeyHint>
          <KeyHint action="confirm">Fight</KeyHint>
          <KeyHint action="back" onPress={back}>
            Back
          </KeyHint>
        </>
      }
    >
      <Menu label="Arena select" className={styles.select} commands={{ back }}>
        <p>{captionOf(shown)}</p>
        <h2>{shown.name}</h2>
        <div
          className={styles.strip}
          onWheel={({ currentTarget, deltaY }) => currentTarget.scrollBy({ left: deltaY })}
        >
          {venue.arenas.map((arena) => (
            <button
              key={arena.id}
              ref={arena === current ? first : undefined}
              type="button"
              data-primary={arena === current || undefined}
              onFocus={() => setShown(arena)}
              onPointerMove={focusHovered}
              onClick={() => flow.chooseArena(arena)}
            >
              <Image src={arena.coverUrl} alt="" fill />
              <span>{arena.name}</span>
            </button>
          ))}
          <Link href="/upload" prefetch={false} onPointerMove={focusHovered}>
            <b aria-hidden="true">+</b>
            <span>Film your own room</span>
          </Link>
        </div>
      </Menu>
    </Page>
  );
}
