import { type PointerEvent, type ReactNode, useRef } from 'react';
import { useGame, useGameState } from './game-context.ts';
import styles from './LookAround.module.css';
import { ExitLink, MenuButton } from './Menu.tsx';
import { progressOf } from './words.ts';

/** Radians for a drag across the screen, and for one up it. The far wall follows the finger. */
const DRAG = { turn: Math.PI, tilt: 1.5 } as const;

/** For a phone with nothing to fight with. It is no `Menu`: the first key or button leaves it. */
export function LookAround(): ReactNode {
  const { game } = useGame();
  const { arena, picture } = useGameState();
  const { arenas } = game.venue;
  const next = arenas[arenas.indexOf(arena) + 1] ?? arenas[0];
  const fingers = useRef(new Map<number, { x: number; y: number }>());

  const touch = ({ pointerId, clientX, clientY }: PointerEvent): void => {
    fingers.current.set(pointerId, { x: clientX, y: clientY });
  };
  const lift = ({ pointerId }: PointerEvent): void => {
    fingers.current.delete(pointerId);
  };
  const drag = (event: PointerEvent): void => {
    const from = fingers.current.get(event.pointerId);
    if (!from) return;
    const { clientX: x, clientY: y } = event;
    const { clientWidth: width, clientHeight: height } = event.currentTarget;
    const other = [...fingers.current.values()].find((finger) => finger !== from);
    if (other) {
      const spread =
        Math.hypot(x - other.x, y - other.y) - Math.hypot(from.x - other.x, from.y - other.y);
      game.look({ zoom: spread / Math.min(width, height) });
    } else {
      const turn = (DRAG.turn * (x - from.x)) / width;
      game.look({ turn, tilt: (DRAG.tilt * (from.y - y)) / height });
    }
    touch(event);
  };

  return (
    <section aria-label="Look around" className={styles.tour}>
      <div
        className={styles.glass}
        onPointerDown={touch}
        onPointerMove={drag}
        onPointerUp={lift}
        onPointerCancel={lift}
      />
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
