import type { ReactNode } from 'react';
import type { Corner, Side } from '#game/client/index.ts';
import styles from './Portrait.module.css';

/** Fills its parent, and faces the middle of the screen. A name always stands beside it. */
export function Portrait({
  corner,
  side,
}: {
  readonly corner: Corner;
  readonly side: Side;
}): ReactNode {
  return (
    <div
      className={styles.portrait}
      data-side={side}
      style={{ backgroundImage: `url("${corner.portraitUrl}")` }}
    />
  );
}
