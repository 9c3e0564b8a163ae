import type { ReactNode } from 'react';
import type { Corner, Side } from '#game/client/index.ts';
import { KeyHint } from '../Page.tsx';
import { PlayerTag } from '../Portrait.tsx';
import styles from './KeyReminder.module.css';

/** Enough to start fighting without having read anything. */
export function KeyReminder({
  corners,
}: {
  readonly corners: readonly [Corner, Corner];
}): ReactNode {
  const sides: readonly (Side | undefined)[] = corners[1].player === 'P2' ? [0, 1] : [undefined];
  return (
    <div className={styles.reminder}>
      {sides.map((side) => (
        <p key={side ?? 'solo'}>
          {side !== undefined && <PlayerTag corner={corners[side]} side={side} />}
          <KeyHint action={['up', 'left', 'down', 'right']} side={side}>
            Move
          </KeyHint>
          <KeyHint action={['one', 'two']} side={side}>
            Punch
          </KeyHint>
          <KeyHint action={['three', 'four']} side={side}>
            Kick
          </KeyHint>
          <KeyHint action={side === 1 || corners[1].player === 'P1' ? 'right' : 'left'} side={side}>
            Hold away to block
          </KeyHint>
        </p>
      ))}
    </div>
  );
}
