import type { ReactNode } from 'react';
import type { Corner, PropOffer, Side } from '#game/client/index.ts';
import { KeyHint } from '../Page.tsx';
import styles from './PropPrompt.module.css';

interface PropPromptProps {
  readonly offer: PropOffer | null;
  readonly corners: readonly [Corner, Corner];
  readonly side: Side;
}

/** What a person can do with the furniture just now. */
export function PropPrompt({ offer, corners, side }: PropPromptProps): ReactNode {
  if (!offer || !corners[side].player.startsWith('P')) return null;
  const keys = corners[1].player === 'P2' ? side : undefined;
  return (
    <p className={styles.prompt} data-side={side} role="status">
      <KeyHint action={offer.action === 'lift' ? ['down', 'oneThree'] : 'one'} side={keys}>
        {offer.action === 'lift' ? 'Pick up' : 'Throw'} <b>{offer.name}</b>
      </KeyHint>
    </p>
  );
}
