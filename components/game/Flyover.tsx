import type { ReactNode } from 'react';
import type { Bout } from '#game/client/index.ts';
import styles from './Flyover.module.css';
import { useGame } from './game-context.ts';
import { Menu } from './Menu.tsx';
import { KeyHint, KeyHints } from './Page.tsx';

/** Names the room while the camera flies through it. */
export function Flyover({ bout: { arena } }: { readonly bout: Bout }): ReactNode {
  const { game } = useGame();
  const skip = (): void => game.resume();
  return (
    <Menu
      label="Flyover"
      className={styles.flyover}
      commands={{ confirm: skip, start: skip, back: skip }}
    >
      <header>
        <h1>{arena.name}</h1>
        {arena.by && <p>Filmed by {arena.by}</p>}
      </header>
      <KeyHints>
        <KeyHint action="confirm" onPress={skip}>
          Skip
        </KeyHint>
      </KeyHints>
    </Menu>
  );
}
