import type { ReactNode } from 'react';
import { useGame, useGameState } from './game-context.ts';
import styles from './LookAround.module.css';
import { ExitLink, MenuButton } from './Menu.tsx';
import { useOrbitDrag } from './use-orbit-drag.ts';
import { progressOf } from './words.ts';

/** For a phone with nothing to fight with. It is no `Menu`: the first key or button leaves it. */
export function LookAround(): ReactNode {
  const { game } = useGame();
  const { arena, picture } = useGameState();
  const { arenas } = game.venue;
  const next = arenas[arenas.indexOf(arena) + 1] ?? arenas[0];
  const dragging = useOrbitDrag((by) => game.look(by));

  return (
    <section aria-label="Look around" className={styles.tour}>
      <div className={styles.glass} {...dragging} />
      <header>
        <h1>{arena.name}</h1>
        <p>{progressOf(picture) || 'Drag to look around, pinch to zoom'}</p>
      </header>
      <footer>
        <p>
          <b>The fight needs a gamepad or a keyboard</b>
          Connect one and press any button, or open this link on a computer.
        </p>
        <div>
          {next !== arena && (
            <MenuButton onPress={() => game.flow.visit(next)}>Next room</MenuButton>
          )}
          <ExitLink />
        </div>
      </footer>
    </section>
  );
}
