import type { ReactNode } from 'react';
import type { Callout, Corner } from '#game/client/index.ts';
import { verdictOf } from '../words.ts';
import styles from './CalloutBanner.module.css';

const WORDS = {
  fight: 'Fight',
  knockout: 'K.O.',
  doubleKnockout: 'Double K.O.',
  timeUp: 'Time up',
  draw: 'Draw',
} as const;

interface CalloutProps {
  readonly callout: Callout | null;
  readonly corners: readonly [Corner, Corner];
}

export function CalloutBanner({ callout, corners }: CalloutProps): ReactNode {
  return (
    <div role="status" className={styles.stage}>
      {callout && (
        <p key={callout.kind} className={styles.callout} data-kind={callout.kind}>
          {callout.kind === 'win' && callout.perfect && <small>Perfect</small>}
          <span>{wordsFor(callout, corners)}</span>
        </p>
      )}
    </div>
  );
}

function wordsFor(callout: Callout, corners: readonly [Corner, Corner]): string {
  if (callout.kind === 'round') return callout.final ? 'Final round' : `Round ${callout.round}`;
  if (callout.kind === 'win') return verdictOf(corners, callout.side);
  return WORDS[callout.kind];
}
