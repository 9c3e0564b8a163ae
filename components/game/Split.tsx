import type { ReactNode } from 'react';
import type { Corner, Side } from '#game/client/index.ts';
import { Figure } from './Portrait.tsx';
import styles from './Split.module.css';

interface SplitProps {
  /** The right-hand one may still be unknown. */
  readonly corners: readonly [Corner, Corner | null];
  /** Which sides are in full colour. */
  readonly lit?: readonly [boolean, boolean];
}

/** The whole screen in the two corners' colours, with a fighter standing in each. */
export function Split({ corners, lit = [true, true] }: SplitProps): ReactNode {
  const half = (side: Side, corner: Corner | null): ReactNode => (
    <div className={styles.half} data-side={side} data-lit={lit[side]}>
      <div className={styles.stand}>{corner && <Figure corner={corner} side={side} />}</div>
    </div>
  );
  return (
    <div className={styles.split}>
      {half(0, corners[0])}
      {half(1, corners[1])}
    </div>
  );
}
